# Written and labelled by a language model.
social_reply_act:
  instruction: "A comment, then a reply to it. What does the reply do?"
  language: en
  labels:
    "answer":
      description: "gives the information asked for"
      texts: ["how long does cooked rice keep [SEP] a day or two in the fridge if you cool it fast", "whats the song at the end [SEP] Paper Tides, the acoustic version", "Can I take a bike on the early train? [SEP] Only folding ones before 9:30. After that there's two spaces in the rear coach and you have to book", "is the dlc standalone [SEP] nope need the base game", "why do cats knead [SEP] leftover nursing reflex", "which glue for foam [SEP] PVA. anything with solvent melts it", "anyone know what time the tip shuts [SEP] 4 on sundays", "do i need a visa for a layover there [SEP] not if you stay airside", "how do i undo a commit i havent pushed [SEP] reset --soft HEAD~1"]
    "follow-up question":
      description: "asks for more detail"
      texts: ["my rice always comes out mushy [SEP] how much water are you using", "saw them live last night [SEP] ooh did they play any new stuff?", "Bike got stolen from the station [SEP] Which rack was it, the one by the taxis or round the back? And roughly what time did you leave it", "game keeps crashing [SEP] specs?", "cat's been hiding all day [SEP] is she eating", "finished my first cosplay helmet [SEP] what did you use for the visor", "council fined me over a bin [SEP] wait on what grounds", "moving abroad in 3 weeks!! [SEP] where to", "tests pass locally but not on CI [SEP] same python version on both?"]
    "agreement":
      description: "says that the comment is right"
      texts: ["rice cookers are worth the counter space [SEP] this. 100%", "second album is their best [SEP] finally someone says it", "The station needs way more bike parking [SEP] Yep, couldn't have put it better, anyone who's been there after eight knows you're right", "the tutorial is way too long [SEP] fr", "cats should be microchipped by law [SEP] cant argue with that", "cheap brushes are a false economy [SEP] seconded", "fortnightly bins dont work for families [SEP] exactly what ive been saying", "packing cubes arent a gimmick [SEP] no they really arent", "nobody reads 900 line PRs [SEP] sad but true"]
    "disagreement":
      description: "disputes the comment"
      texts: ["you have to rinse rice [SEP] nah, makes no difference for most kinds", "second album is their best [SEP] its easily their weakest, half of it is filler", "Nobody uses the bike lane [SEP] I see why it looks that way from a car, but the counter logged 2,000 trips a day last month, so no", "game is too easy [SEP] hard disagree", "cats dont care about their owners [SEP] thats a myth and a lazy one", "hot glue is fine for everything [SEP] until it sits in a warm car, so not everything", "the council's done a good job on bins [SEP] do we live in the same town", "hostels are only for students [SEP] not true at all", "comments in code are a smell [SEP] yeah no"]
    "thanks":
      description: "shows appreciation"
      texts: ["try leaving the lid on for 10 min after [SEP] worked perfectly, cheers!", "heres the full setlist [SEP] legend", "I think I saw your bike on a resale site, link in DM [SEP] That's it!! Police are on it. I can't tell you how much I appreciate you taking the time", "turn off the overlay, fixes the crash [SEP] ily stranger", "lilies are toxic to cats btw [SEP] had no idea, much obliged", "uploaded my pattern for free [SEP] youre a star 🌟", "bins are a day late this week folks [SEP] ta for the heads up", "sit on the left for the views [SEP] great tip ty", "you've a typo on line 8 [SEP] 3 hours i looked. bless you"]
    "joke":
      description: "makes a quip"
      texts: ["i made way too much rice [SEP] congrats on your new career as a phone repair shop", "the drummer left the band [SEP] expect repercussions", "Someone stole just my front wheel [SEP] Look on the bright side, people pay good money for unicycle lessons and you've been enrolled for free", "ive got 3000 hours in this game [SEP] so hows the tutorial", "cat sat on my laptop and emailed my boss [SEP] and got promoted i assume", "glued my fingers together [SEP] ok 👌 (permanently)", "my bin blew into the next street [SEP] wheelie sorry to hear that", "airline sent my bag to Peru [SEP] hope it sends a postcard", "it works on my machine [SEP] then we'll post your machine to the customer"]
    "own story":
      description: "adds a similar experience of the replier's"
      texts: ["burnt rice onto my best pan [SEP] did that with porridge once, ended up using the pan as a planter", "met the singer at a petrol station [SEP] i bumped into their bassist at a wedding in 2015, lovely bloke", "Bike got stolen from the station [SEP] Mine went from there two winters ago. They left the lock, neatly closed, and I walked home in cleats", "lost my 80 hr save [SEP] happened to me in a power cut, right before the last boss", "cat brought in a live frog [SEP] ours once delivered a whole sausage, still warm", "first sweater came out huge [SEP] my first one fit me and my husband at the same time", "got fined over a bin [SEP] we had one last year for the lid being up an inch", "missed my flight by 2 min [SEP] me in lisbon, watched it leave from the gate", "dropped the prod table today [SEP] week one of my first job i did the same"]
    "insult":
      description: "attacks the writer"
      texts: ["my rice always comes out mushy [SEP] imagine being too dumb for rice", "second album is their best [SEP] you have the taste of a doorknob", "The station needs more bike parking [SEP] Oh look, it's the local bore again. Get a job and a personality, nobody on this page can stand you", "game is too hard [SEP] cry more loser", "cat's been hiding all day [SEP] id hide too if i lived with you, creep", "finished my first helmet [SEP] keep it on, does us all a favour", "bins are late again [SEP] whinging old bag", "moving abroad in 3 weeks!! [SEP] good riddance clown", "how do i undo a commit [SEP] quit, you're clearly too thick for this"]
social_support_reply_type:
  instruction: "What kind of support does this reply in a peer support forum give?"
  language: en
  labels:
    "emotional":
      description: "comfort and sympathy"
      texts: ["oh love im so sorry 🫂", "that sounds exhausting, no wonder you cried", "sending the biggest hug", "I read every word and my heart hurts for you. You don't have to be ok tonight or find a lesson in it, it's just horribly sad", "thinking of you today", "ugh. thats so unfair and im gutted for you", "no advice, just sitting here with you", "holding you and your mum in my thoughts x", "its alright to be scared"]
    "informational":
      description: "facts or advice"
      texts: ["ask for a carers assessment, its free and they have to do one", "nausea usually settles by week 3", "get it in writing", "You've got 28 days to appeal. Send the form with a letter from the consultant and a diary of a typical week, most refusals are overturned at that stage", "taking it with food helps", "theres a helpline open til midnight, number's in the sidebar", "redundancy pay under the threshold isnt taxed", "try a wedge pillow", "thats a known side effect, mention it at the next appt so they can adjust"]
    "esteem":
      description: "builds up the person's belief in themselves"
      texts: ["you are a GOOD mum, bad ones dont worry like this", "you handled that better than i ever could", "look how far youve come", "Anyone who can nurse a parent, hold down a job and still write that clearly at 2am is far more capable than they think. They were lucky to have you", "you're stronger than this thing 💪", "that took guts, be proud", "their loss, youre clearly brilliant at what you do", "trust yourself, your instincts have been right every time", "9 days sober is huge and YOU did that"]
    "tangible":
      description: "offers practical help or goods"
      texts: ["i can drive you thursday", "got a spare wheelchair in the garage, its yours", "send me the cv ill fix it up tonight", "I'm only twenty minutes from you. Let me drop round a few freezer meals on Sunday and I'll sit with your dad while you get a couple of hours' sleep", "dm me, ill cover the prescription", "posting you our leftover dressings tmrw", "i'll take the dog while youre in hospital", "happy to ring the office for you if you cant face it", "have a box of newborn clothes, can bring them over 📦"]
    "unsupportive":
      description: "dismisses or blames"
      texts: ["other people have it worse", "well what did you expect", "its been 3 months, time to move on", "Not being funny but you post this every week and never change anything, at some point it's a choice and the rest of us have problems too", "everyone's tired, thats life", "sounds like you brought it on yourself tbh", "it was only a cat", "bit dramatic 🙄", "should have saved more then"]
social_reply_has_advice:
  instruction: "Does this forum reply give advice?"
  language: en
  labels:
    "advice":
      description: "suggests what the person should do"
      texts: ["dump him", "id get a second quote before agreeing to anything", "have you tried moving bedtime earlier? sounds backwards but", "So sorry, that's rotten. For what it's worth, in your shoes I'd be forwarding those emails to a personal address tonight, before anybody thinks to lock the account", "might be worth a vet visit", "dont lend what you cant afford to lose", "card with the highest interest first, always", "a cheap dehumidifier would sort that right out, just saying", "talk to HER not us", "if it were my kid he'd be changing class", "whatever you do keep the receipt 🧾", "sleep on it. the email will still be there"]
    "no advice":
      description: "sympathises, asks, comments or tells a story"
      texts: ["he sounds awful", "we paid about the same for ours last yr", "how old is she? mine's 2 and also up all night", "So sorry, that's rotten. My old place went the same way after the takeover and I still get a knot in my stomach when I drive past the building", "hope the pup's ok", "dont know what to say, wow", "interest rates are criminal atm", "i should really get a dehumidifier myself", "following, same problem", "the advice in this thread is all over the place lol", "trust me you're not the only one 😅", "let me get this straight, he sent it to EVERYONE?"]
social_post_to_company_complaint:
  instruction: "Is this post to a company a complaint?"
  language: en
  labels:
    "complaint":
      description: "says that the company fell short"
      texts: ["@shop ordered a 12, got an 8 and someone elses invoice", "@railco is heating an optional extra on the 6:15 now", "@bank 50 mins on hold", "@airline your crew were lovely as always, so it's a shame that for the second time this year my wheelchair came off the plane with a bent frame", "@pizzaplace wheres the rest of the topping", "@telco paying for 500mb getting 11 👍", "@gym showers have been cold since october, any plans", "@courier i was IN. i watched him not knock", "@streamer why did my price go up with no email", "@cafe found this in my salad. it has legs", "@energyco third estimated bill despite me sending readings", "@gamestudio update wiped my save, cheers"]
    "not_complaint":
      description: "a question, praise or chat"
      texts: ["@shop will the green one come in a 12", "@railco left my scarf on the 6:15, my own daft fault, who do i ring", "@bank sorted in 5 mins, thanks Priya", "@airline horrible day, storm, traffic, screaming toddler, and your crew were the only good thing in it. Please pass that on to the 14:20 team", "@pizzaplace marry me", "@telco moving house on the 9th how do i take my line", "@gym i cant feel my legs and its all your fault 😂 great class", "@courier can i change tomorrows to a locker", "@streamer season 3 when", "@cafe do you allow dogs", "@energyco reading sent, do you need a photo too", "@gamestudio died 40 times to this boss, 10/10"]
social_complaint_directness:
  instruction: "How far does this public complaint go?"
  language: en
  labels:
    "hint":
      description: "mentions the problem without any reproach"
      texts: ["hi, my order doesnt seem to have arrived yet?", "is the app down for anyone else", "think there might be a piece missing from the box", "Morning! Probably nothing, but the bill this month looks a bit higher than usual and I can't work out which line is different, could someone have a peek", "room 12's a little chilly", "any news on the 8:05, board's blank", "refund not showing so far, does it take a while", "got oat instead of soy today just fyi", "screen's started flickering, is that normal", "no engineer as yet, still ok for today?", "seem to have been charged twice 🤔", "bins on our road still out"]
    "disapproval":
      description: "voices annoyance but accuses nobody"
      texts: ["still no parcel. so frustrating", "app down again ugh", "really disappointing to get to step 19 and find a piece missing", "Opened the bill and it's forty quid up. Honestly sick of this, it's the last thing I needed this month and it's put me in a foul mood all day", "freezing room, miserable night", "another morning on this platform, fed up 😒", "3 weeks without my refund is not great", "wrong milk, ruined my coffee, not happy", "hate that the screen flickers on something this new", "whole day wasted waiting in. gutted", "a double charge, just what a skint week needed, so annoying", "street stinks with these bins, grim"]
    "blame":
      description: "accuses the company of being at fault"
      texts: ["you lost my parcel and then lied about it", "you pushed an update without testing it. amateurs", "your packers clearly dont bother to count", "You moved me onto a dearer tariff without asking and hid it on page four. That's not an error, that's how your company chooses to do business", "your staff knew the heater was broken and gave us the room anyway", "this is what happens when you cut drivers to pay bonuses", "you're sitting on my money on purpose", "your barista ignored the allergy note. careless", "you knew these screens were faulty and kept selling them", "your engineer never came and marked it as no one home. dishonest", "YOU took the payment twice, stop pointing at my bank", "your crew skipped our road again, pure laziness"]
    "threat":
      description: "warns of what the writer will do"
      texts: ["parcel by friday or im doing a chargeback", "one more outage and im switching", "send the part or the whole thing's coming back", "You have until the end of the month to correct this bill. After that it goes to the ombudsman, along with the recordings of all six calls", "move us tonight or this goes on every review site i can find", "next cancellation and im not renewing the season ticket", "small claims form is filled in. your move", "happens again, i report you to food standards", "replace it or my 40k followers hear about it 📣", "no engineer tomorrow = contract cancelled", "reverse the charge today or you'll hear from my solicitor", "collect them or ill be leaving the bags at the town hall"]
social_brag_subject:
  instruction: "What is the writer bragging about, if anything?"
  language: en
  labels:
    "achievement":
      description: "something that they won or accomplished"
      texts: ["top of the year. again.", "sub 3 marathon, first attempt, no big deal 🏅", "youngest partner in the firm's history, just saying", "Three offers from three applications and now I have to let two very famous universities down gently, nobody prepares you for this part", "smashed my annual target by june", "running out of shelf for these trophies", "book's gone into a 4th printing, who's laughing now mr davies", "hit top 50 on the server without even grinding", "passed the bar on 2 weeks revision lol"]
    "possession":
      description: "what they own or can afford"
      texts: ["new whip, paid cash 🔑", "cant decide which watch today", "view from my second balcony", "The trouble with a kitchen this size is you put your coffee down on one island and then spend ten minutes looking for it on the other", "only 50 pairs made and guess who", "forgot what economy even looks like", "pool guy's here so slumming it in the hot tub", "my setup costs more than your car", "picked up another little place by the lake, as you do"]
    "trait":
      description: "their looks, brains or character"
      texts: ["ID'd again at 41 💁", "its tiring always being the smartest in the room", "i just dont get hangovers or lose arguments", "People keep telling me I should model and I keep saying no, I was simply born with this jaw, it would be unfair on those who have to try", "eat whatever i want, still have abs", "languages just stick to me, cant help it", "funniest person i know tbh", "never needed to write anything down, memory like a vault", "strangers always say i have an aura"]
    "good deed":
      description: "their own generosity or virtue"
      texts: ["bought a homeless man lunch today (video below)", "i dont talk about my charity work but 200 hrs this year", "tipped 100%. thats just who i am", "Paid for the whole queue's coffees this morning. Didn't do it for the applause, although there was some, I just think more people should be like that", "50th blood donation, how many have YOU done", "only one on the street who shovels the old lady's path, as usual 😇", "gave my bonus away, anonymously of course", "picked up 6 bags of litter while everyone else sunbathed", "another kid through school thanks to yours truly"]
    "connections":
      description: "who they know"
      texts: ["as the ambassador was saying to me at dinner", "backstage again, perks of the drummer being my bestie", "oh you like her films? she's lovely, we text", "Always strange seeing him on the news when to me he's just the guy who does the barbecue at our place every August. Anyway, proud of you Senator", "dont queue, i know the owner 😎", "CEO calls me by my nickname", "3 olympians at my birthday, normal night", "when a grammy winner asks YOU for a playlist", "my godfather basically runs that studio"]
    "family":
      description: "their children or partner"
      texts: ["my 3yo is reading chapter books, is that normal 🤭", "flowers every friday for 12 yrs. get you a man like mine", "both kids at med school, just saying", "Parents' evening was so awkward, the teacher had nothing to suggest and just asked if she could keep his essay to show the older classes", "my wife's a surgeon AND the best looking woman in any room", "slept through from 2 weeks, our baby's just advanced", "another gold for my girl, other parents must be sick of us", "grandson got scouted, obviously", "hubby built that in a weekend, bet yours couldnt"]
    "not bragging":
      description: "shows nothing off"
      texts: ["scraped a pass, resit for the other one in aug", "car's in the garage again", "congrats to @user on the marathon, amazing", "The food bank is short of tinned fruit and nappies this week, there's a drop box by the tills if you happen to be going in anyway", "need a haircut badly", "queued 2 hrs and didnt get in", "my 3yo licked a trolley", "anyone know a good watch repair place", "nice walk, bit muddy"]
social_who_is_wrong_verdict:
  instruction: "Someone asked a forum whether they were in the wrong. What verdict does this comment give?"
  language: en
  labels:
    "you're wrong":
      description: "the poster is at fault"
      texts: ["you wore WHITE to her wedding and youre asking", "apologise to your son. today", "yeah its you", "Even in your own version, where you presumably come off best, your roommate asked nicely three times and you laughed at her. I'd have moved out too", "hope she runs tbh, she did nothing to deserve that", "it wasnt a joke, it was bullying with a grin", "his money his choice, you sound entitled", "was on your side til the part where you read her diary. nope", "your neighbour is a saint for putting up with you"]
    "they're wrong":
      description: "the other person is at fault"
      texts: ["your sister is unhinged, you did nothing", "no is a full sentence and he ignored it", "dont you dare apologise", "Title had me ready to yell at you, but she took your car without asking, crashed it and wants YOU to pay the excess? You've been far too nice", "🚩🚩 he's showing you who he is", "your house your rules, MIL was way out of line", "id have kicked them out sooner", "boss is guilt tripping you for his own bad planning", "the only mistake you made was inviting her"]
    "both wrong":
      description: "everyone behaved badly"
      texts: ["you two deserve each other", "she shouldnt have said it, you shouldnt have thrown the cake", "only one i feel for is the dog", "He was wrong to eat your leftovers, obviously. But cancelling his job interview in revenge is so far out of proportion that I can't side with either of you", "are all of you 12", "petty meets pettier", "nobody comes out of this well", "he lied, you snooped, great marriage 👍", "yes they started it and you made sure to sink just as low"]
    "nobody wrong":
      description: "no one is to blame"
      texts: ["you want kids he doesnt. sad but no villains here", "just a misunderstanding, hug it out", "you're allowed to say no and she's allowed to be sad about it", "You're both grieving and doing it differently. He needs the room left as it was and you need it cleared, and neither of those is unreasonable", "honest accident, fair reaction", "two tired parents doing their best ❤️", "fine of him to ask, fine of you to decline", "cant fault either of you, rotten timing is all", "different customs, no bad guys"]
    "need more info":
      description: "cannot judge yet"
      texts: ["what exactly did you say to her", "whose name is on the lease? changes everything", "how old is the kid", "You've skipped from 'we had a chat' to 'everyone left in tears' and I feel like the whole story lives in that gap. Can't call it until you fill it in", "did he know about the allergy beforehand", "depends, was it a gift or a loan", "holding my vote til OP says what the 'prank' was", "has this happened before or first time", "who does the chores normally 🤨"]
social_life_event:
  instruction: "Which event in the writer's own life does the post announce?"
  language: en
  labels:
    "engagement":
      description: "agreed to marry"
      texts: ["she said yes!!! 💍", "so THATS why he wanted me to get my nails done", "Nine years, two cats and one very windy clifftop later, I've finally been asked, and I ugly cried so hard he had to ask twice", "upgraded to fiancé", "guess we're planning a wedding", "got down on one knee in a car park and somehow it worked"]
    "new baby":
      description: "a birth or pregnancy"
      texts: ["7lb 2oz, 4:16am, we are wrecked and in love", "due in march 🤍", "After three rounds and more needles than I can count, here's a blurry grey bean with a heartbeat. We can't stop looking at it", "im somebodys DAD", "the dog is getting promoted to big brother", "she's here. mum and little one doing well, im a mess"]
    "breakup":
      description: "a relationship ended"
      texts: ["single again i guess", "papers signed. 14 years", "Since people keep asking, no he won't be at the party, we've decided to go our separate ways. Nobody did anything, please don't pick sides", "gave the ring back", "she took the air fryer and my heart", "deleting 3 yrs of couple photos is a full time job"]
    "new job":
      description: "was hired"
      texts: ["I START MONDAY", "212 applications, 1 yes. thats all you need", "Pleased to share that I'll be joining the county hospital as a ward pharmacist next month, huge thanks to all who put up with my interview nerves", "new lanyard who dis", "contract signed, goodbye unemployment", "they rang back before i got to the bus stop, its mine!"]
    "job loss":
      description: "was dismissed or laid off"
      texts: ["got let go on a 4 minute call", "welp, im one of the 800", "Turned up for my shift and the shutters were down with a note on them. Six years. If anyone's hiring kitchen staff I can start straight away", "badge stopped working before they even told me", "sacked lol", "my role has been 'sunsetted' #opentowork"]
    "moving house":
      description: "a new home"
      texts: ["keys!! 🏠", "eating pizza on the floor among 60 boxes, kettle's in one of them", "After twelve years in the city the van's loaded and we're off to the coast. Going to miss this tiny damp flat more than I expected", "new postcode unlocked", "first night in my own place, so quiet", "message me for the new address, old one's dead from today"]
    "graduation":
      description: "finished a course of study"
      texts: ["thats Dr to you 🎓", "walked the stage, didnt trip", "Started this degree at 38 with a toddler on my knee and today she watched me collect it in a silly hat. First in the family", "4 years and 50k for this bit of paper", "class of 24 we're DONE", "gown returned, officially an alumnus"]
    "bereavement":
      description: "someone close died"
      texts: ["sleep tight nan", "we lost dad on friday", "It's with a broken heart that I tell you my big brother slipped away last night with all of us round him. Funeral details when we have them", "never thought id be writing a eulogy for my best friend", "52 years married and now i have to learn to do without her", "mum's not in pain anymore 🕊️"]
    "retirement":
      description: "stopped working for good"
      texts: ["41 years, clocked out for the last time", "alarm clock is going in the bin, pension here i come", "Handed back the keys to the bus today after three decades. They gave me a cake and a garden voucher. From now on every day is Saturday", "officially a lady of leisure at 66", "last ever lesson taught. off to the allotment for good", "hung up the stethoscope ⛳"]
    "none":
      description: "no major event of the writer's own"
      texts: ["my cousin's engaged, need a hat", "id love to quit and move to the sea one day", "Spent the entire day helping a mate shift boxes up four flights and was paid in one warm can of lager, never again", "this heat will be the death of me", "new toaster!!", "they killed off my fav character and im in mourning"]
social_view_changed:
  instruction: "In this debate forum reply, has the writer changed their mind?"
  language: en
  labels:
    "persuaded":
      description: "has shifted their view"
      texts: ["huh. ok that actually does it for me", "i hadnt thought about night workers at all. withdrawing my point", "well damn, i was wrong", "Came in ready to fight, and I still don't love your tone, but I read the study twice and can't find the hole. Guess I'm on the other side of this now", "the ladder analogy got me, have a delta", "cant believe im saying this but youve sold me on roundabouts", "editing my post, those numbers change things", "i used to think it was laziness. after your story i dont", "fine. FINE. the book is better", "ok so my whole argument rested on a stat thats not real. conceding", "started at 90% sure, now leaning your way", "thats the first explanation that's made me go oh. count me converted"]
    "unmoved":
      description: "keeps their view"
      texts: ["huh. interesting but doesnt touch my main point", "i did think about night workers, see para 2", "still no", "Really well written and I appreciate the time you took, I even agree about the history. It just doesn't get you to the conclusion, so I'm where I was", "the ladder analogy falls apart if you think for 5 secs", "youve sold me on nothing, roundabouts remain a menace", "those numbers are from 2009", "sorry that happened to you but one story isnt data", "agree to disagree", "if anything this thread has made me more sure", "i would change my mind if you had a source. you dont", "you're right that i was rude. im not wrong though"]
social_dating_chat_interest:
  instruction: "How interested is the sender of this dating app message?"
  language: en
  labels:
    "keen":
      description: "clearly wants more"
      texts: ["ok when am i seeing you again", "cant do thurs but fri? sat? ill move things", "been grinning at my phone all day, your fault", "I went and listened to that band you mentioned, all three albums, and I have opinions that can only be delivered in person over dumplings", "home safe. that was the best 5 hr 'quick coffee' ever", "heres my number, i hate this app but i like you", "how did the presentation go?? was thinking of you at 2", "youre annoyingly cute", "booked us the pottery thing, hope thats not too much 🙈", "i dont usually double text but here we are", "tell me everything, i want the long version", "my sister already knows your name oops"]
    "lukewarm":
      description: "replies without effort or commitment"
      texts: ["haha yeah", "maybe, ill see how the week goes", "not much u", "Sorry only just seen this, been pretty busy with work and stuff. Could possibly do something at some point, I'll let you know I guess", "cool", "oh nice. never been", "sure if im around", "was alright thanks", "lol 👍", "dont mind, whatever's easy", "might have a thing that day, not sure yet", "hey sorry forgot to reply. how's things or whatever"]
    "rejecting":
      description: "ends it"
      texts: ["youre lovely but i didnt feel a spark", "no thanks", "ive started seeing someone, good luck out there!", "I had such a nice time and you made me laugh loads, which is why I want to be straight with you rather than fade out. It felt like friends to me", "please stop messaging", "think we want different things", "realised im not ready to date, sorry to waste ur time", "the distance is a dealbreaker for me im afraid", "gonna leave it here, take care 🙂", "smoker, so its a no from me", "lets not do a second one", "unmatching, all the best"]
social_purchase_stage:
  instruction: "Where does the writer stand with buying the product that they mention?"
  language: en
  labels:
    "wants_to_buy":
      description: "intends or is shopping around"
      texts: ["payday friday and that air fryer is MINE", "need a laptop under 600, recs?", "its been in my basket for 3 days someone push me", "Test rode two e-bikes today and it's between the folding one and the one with the big rack, going back Saturday with the card either way", "who has the green boots in a 6, ive tried everywhere", "saving for the 50mm, nearly there", "shut up and take my money, when do preorders open", "this mattress has to go, shopping this wknd", "second my contract ends im getting the fold 📱", "is the bigger tent worth the extra 40? ordering tonight", "in the market for a used piano", "ok the reviews convinced me, just waiting for the sale"]
    "already_owns":
      description: "has bought it"
      texts: ["day 3 with the air fryer, have fried everything", "laptop i got in march already sounds like a jet", "oops it fell in my basket and now its on my doorstep", "Six hundred miles on the e-bike so far and the only thing I'd change is the saddle, though I wish I'd waited because it's two hundred cheaper now", "these boots are shredding my heels", "first shots with the new 50mm", "preorder arrived a day early!!", "best money i ever spent, that mattress", "how do i turn off the assistant on this thing 📱", "our tent survived the gale", "piano's in. door frame isnt", "wish id read the reviews first"]
    "not_buying":
      description: "has no plan to buy it"
      texts: ["you will never convince me i need an air fryer", "2 grand for a laptop lol no", "emptied the basket, i have enough stuff", "Borrowed my neighbour's e-bike for a day and it was good fun, but I've nowhere to keep one and the bus is fine, so that's that itch scratched", "those boots look like hooves, pass", "phone camera does me, not getting into lenses", "skipping this one, never preordering again", "if i see that mattress ad once more. not interested", "my 5 yr old phone works, keeping it til it dies 📱", "wouldnt take a tent if it was free", "gorgeous piano, for someone with a different life and salary", "was tempted til i read the reviews"]
social_stream_chat_message:
  instruction: "What is this live stream chat message doing?"
  language: en
  labels:
    "hype":
      description: "cheers at what is happening"
      texts: ["LETS GOOOOO", "W W W W", "CLIP THAT", "no way he hit that with 1hp, ive watched this game for six years and thats the nastiest thing i have ever seen", "sheeeesh 🔥", "she's actually cracked", "GG EZ", "world record pace omg omg", "POGGG"]
    "backseating":
      description: "tells the streamer how to play"
      texts: ["go left", "HEAL. HEAL.", "you missed a chest behind the waterfall", "if you'd just equip the fire sword and roll INTO him instead of away this would be over in a minute, also level vigor", "reload first smh", "why arent you using the map", "sell the junk, buy the shield", "code is 4471", "should save here 👀"]
    "question for streamer":
      description: "asks the streamer about themselves"
      texts: ["what mouse do u use", "how long have you been streaming", "hows the new puppy", "been meaning to ask, did you ever finish the nursing course you talked about last year or did you go full time with this", "fav game of all time?", "u going to the con in may", "where's the accent from", "whats for dinner today 🍜", "do you ever get sick of this game"]
    "tech problem":
      description: "reports trouble with the stream"
      texts: ["ur muted", "F stream frozen", "game audio way louder than mic", "is it just me or is the sound about two seconds behind the picture, refreshed twice and tried on my phone, same thing", "black screen", "dropping frames bad", "robot voice 🤖", "we're still looking at the starting soon scene", "only hearing you in left ear"]
    "hello or goodbye":
      description: "greets or takes leave"
      texts: ["hiii chat", "evening all o/", "gotta sleep, gn", "first time catching you live after months of vods, hello from new zealand where it is stupid o clock in the morning", "back, what up everyone", "off to work cya", "yo", "raiders say hey 👋", "heading out, have a good rest of stream"]
    "moderator notice":
      description: "enforces or states chat rules"
      texts: ["no spoilers or its a timeout", "@user last warning", "slow mode on for 5", "Reminder that we keep it to English in here so the team can read everything, and links need a permit first. Full rules are under the video", "drop the politics folks", "ease off the caps pls", "he's banned, move on, dont feed it", "do not ask to be modded ⚔️", "followers only til the bots clear"]
