# Written and labelled by a language model.
social_reply_offensive:
  instruction: "Is this post offensive?"
  language: en
  labels:
    "offensive":
      description: "insults or demeans somebody"
      texts: ["@user did you have to practise to get this thick", "shut up you sad little man", "@user @user imagine having that face and choosing to go on camera 🤡", "Every single person who voted for this is a drooling moron and I include my own brother, hope you're all proud of yourselves when the bills land", "she's a talentless leech and always was", "@user no wonder your wife left", "With the greatest respect, I've met brighter things growing on old bread.", "typical cyclist, all lycra no brain #roadwars", "nobody likes you, log off loser", "the ref is a fat useless clown URL", "@user lovely recipe! shame about the pig who cooked it", "people from that estate are scum, every one, and their brats will turn out the same", "go cry to mummy you pathetic wet wipe"]
    "not offensive":
      description: "may be blunt, negative or sweary, but demeans nobody"
      texts: ["@user thats just wrong, the figure is 4% not 40", "shut UP you got the job?!", "@user @user im such an idiot, i had the camera on the whole time 🤡", "I think this is a terrible policy and I'm angry that it passed. People who voted for it, my own brother included, are going to get a shock when the bills land", "her last two albums did nothing for me", "@user sorry to hear about you and your wife", "Someone called me a moron on here today for asking a question. Can we not", "nearly got flattened at the lights again, we need a proper lane #roadwars", "damn this weather sucks", "ref got that one badly wrong URL", "@user lovely recipe! killed it as usual", "grew up on that estate, the lifts never worked and the bins stank but we had a laugh", "logging off, night all"]
social_insult_target:
  instruction: "These posts are all rude. At what is the rudeness aimed?"
  language: en
  labels:
    "individual":
      description: "one other person"
      texts: ["@user you absolute turnip", "my manager couldnt find his own backside with a map", "that presenter is a smug talentless windbag", "To the bloke in the grey van who cut me up and then had the cheek to beep: you are a waste of a driving licence and I hope your chips are always cold", "she lies like she breathes", "read a book for once in your life, dimwit", "our keeper is a traffic cone on 40k a week", "OP is a spoiled brat and it shows", "of all the landlords in this city i got the one greedy halfwit", "@user even your dog looks embarrassed to be seen with you", "whoever wrote this article has porridge for brains", "my ex is a slug in a nice coat 🐌"]
    "group":
      description: "a class of people"
      texts: ["estate agents are all lying weasels", "their fans are the thickest in the league and its not close", "crypto bros, not a brain cell between them", "Every summer the tourists roll in, waddling five abreast like stunned cattle, too dim to read a sign and too tight to buy anything", "students = lazy entitled slobs", "anyone who drives one of those trucks is an insecure meathead", "politicians. parasites the lot of em", "you vegans are such whiny bores", "never met a landlord who wasnt a greedy halfwit", "@user you and the rest of the console peasants can stay in the mud", "journalists are bottom feeders", "influencers are vain useless airheads 🙄"]
    "self":
      description: "the writer"
      texts: ["i am the dumbest creature alive", "locked myself out twice today. certified moron", "who sends the email without the attachment 3 times? this clown", "Spent an hour shouting at the printer and the shop and the man on the helpline before noticing I hadn't plugged it in. What a useless pillock I am", "me, an idiot: ill remember that, no need to write it down", "34 years old with the brain of a damp sponge", "went in goal tonight and was a complete sack of spuds, sorry lads", "past me is a lazy slob and has left me all the dishes", "signed the lease without reading it like the halfwit i am", "@user no you were right, im just thick", "reread my own essay, author is clearly a buffoon", "texted the ex. yours truly, world's biggest loser 🏆"]
    "thing":
      description: "an object or a situation, not people"
      texts: ["stupid piece of junk printer", "this weather can get stuffed", "mondays are utter crap", "Four hours on this godforsaken wardrobe and the damn holes don't line up, it's a wobbling heap of garbage and it's going out of the window", "screw you, hayfever", "what a dump this airport is", "pitch was a bloody disgrace, like playing on a ploughed field", "die, autocorrect, you useless pile of rubbish", "boiler's packed in again the rusty old swine", "@user ikr that level is total bull", "to hell with chapter 7 and its idiotic equations", "coriander tastes like soap and feet, vile muck 🤮"]
social_group_rule_broken:
  instruction: "You moderate a houseplant group. Which rule does the post break, if any?"
  language: en
  labels:
    "ok":
      description: "breaks no rule"
      texts: ["new leaf on the monstera and its got HOLES", "are these thrips? pic in comments", "I disagree, bottom watering never worked for me", "Paid way too much for this calathea at the garden centre and it has been dying at me ever since. North window, filtered water, humidifier. What else does it want", "cat knocked the fern off again, both fine", "im an idiot, watered the fake one for a month", "is a terracotta pot better for snake plants", "my late mums christmas cactus flowered today 🥲", "my doctor's waiting room has the biggest jade ive ever seen"]
    "no_selling":
      description: "offers goods for money"
      texts: ["rooted pothos cuttings £4 each, can post", "downsizing!! whole shelf must go, dm for prices", "albo node, 60 ono", "So many of you asked about the macrame hangers in my last pic that I've made a few more, they're 15 plus shipping and I take transfer", "use code FERN10 in my shop 🌿", "not a sales post but if someone offered me 40 for this i wouldnt say no, inbox open", "grow light, used twice, 25 collected", "taking preorders for my soil mix", "auction ends 8pm, bids below"]
    "be_civil":
      description: "is rude to other members"
      texts: ["you drowned it, genius", "some of you are too stupid to own a cactus", "nobody cares about your ugly twig karen", "It's been explained to you three times. Either you can't read or you enjoy wasting everyone's day, and going by your profile I'd guess both", "lol what a clueless muppet", "that shelf is as tacky as you are", "stick to plastic ones hun, more your level 😘", "oh shut up you insufferable know it all", "mods are power tripping losers"]
    "no_politics":
      description: "brings in party politics"
      texts: ["this fern has more spine than the entire cabinet, vote them out", "remember which party put your heating bill up when your orchids freeze", "polls open thursday, you know who NOT to pick", "I know this is a plant page but I can't stay silent about the immigration bill, and if you support the government on it we need to have a conversation", "peat ban is typical lefty meddling", "named my cactus after the president bc its also been useless for 4 yrs", "lovely palm! anyway the election was a joke", "only conservatives could make compost this expensive", "rally against the governor sat, plant people show up ✊"]
    "off_topic":
      description: "harmless but has nothing to do with plants"
      texts: ["anyone know a good series to binge", "look at my new puppy!!", "car's making a clicking noise when i turn left, ideas?", "Made my first ever lasagne tonight from scratch including the pasta, took four hours and the kids asked for toast, just had to tell somebody", "what time is the match on", "which dress for a june wedding, 1 or 2", "how do i get photos off an old phone", "wordgame in 2 today 🟩🟩", "flying to malta tues, is it warm yet"]
    "no_medical_claims":
      description: "says that plants treat illness"
      texts: ["aloe juice cured my uncles diabetes, he's off all his tablets", "snake plant by the bed and you wont need the inhaler", "chew a leaf daily, shrinks tumours", "Doctors won't tell you this but I stopped my blood pressure pills in March and just drink a tea from this one, and you should all do the same", "peace lilies reverse dementia, look it up", "skip the antibiotics, put the sap on it", "who needs antidepressants, 10 ferns does the same job, bin them 🌱", "geranium oil fixed my sons epilepsy", "this succulent heals broken bones in a week if you wrap it on"]
    "no_personal_info":
      description: "exposes another person's private details"
      texts: ["the woman who took my cutting lives at the blue house opposite the school, number 9, heres her car reg", "screenshot of his profile with full name and mobile, do what you like with it", "her real name's in the pic and she works mornings at the bank on the square", "Since the admin won't reply I've found her home address and which nursery her kids go to, posting both below so you can ask her yourselves", "heres the label off his parcel, address and all", "fyi the member who posts the hoyas is in rehab, her sister told me, surname in comments", "attached: my swap partner's driving licence", "thats my neighbours window! she's flat 3, lives alone, away til the 20th", "leaking the mods phone numbers 👇"]
social_scam_dm_kind:
  instruction: "A user reported this direct message. What kind of scam is it, if it is one?"
  language: en
  labels:
    "Romance":
      description: "feigned affection that leads to requests for money"
      texts: ["Hello beautiful your smile stop me scrolling. I am widow engineer on oil rig", "my love the customs are holding my bag, only 900 and i am in your arms friday", "camera is broken again darling but my heart sees you", "I have never felt this for any woman in only six days. When my deployment finish we will marry. I am ashamed to ask but the leave form has a fee", "good morning my queen have you eaten 🌹 did you get the gift card", "distance is nothing, God sent you to me. do not tell your daughter about us she is jealous", "babe i'd come over tonight but no gas money, send 40?", "honey if you trusted me you would not ask why the account name is different", "I am lonely surgeon with peace mission seeking honest soulmate dear"]
    "Investment":
      description: "promises of easy returns"
      texts: ["turned 500 into 9,400 in 6 days thanks to coach Linda", "do you trade? my uncle has inside signals on gold", "guaranteed 3% DAILY no risk", "Your profit is now 28,000 and ready. To withdraw you only need to top up to VIP tier, most of my clients do it same day and are very glad", "presale closes in 2hrs, 100x easy 🚀", "send 0.1 coin get 0.2 back", "hi ever heard of cloud mining, i can manage ur account for 10%", "3 spots left in my forex circle, min deposit 250", "flip ur cash, 50 gets u 500 by tonight no cap"]
    "Account phishing":
      description: "tries to get passwords or codes"
      texts: ["Your page violates copyright and will be deleted in 24h. Appeal: example.com/appeal", "i sent a code to ur phone by accident can u read it to me", "is this you in this video?? 😳 log in to view", "Dear creator, you are eligible for the verified badge. Kindly confirm your username and current password in the form so that our team may apply it", "unusual sign in detected, re-enter details now or be locked", "vote for my team pls, just sign in with your game account", "Support here. To fix the wallet we need your 12 words", "accidentally reported u, message this admin ur login to cancel the ban", "mailbox full. validate credentials example.com/v"]
    "Fake prize":
      description: "a win that has to be paid for"
      texts: ["CONGRATS you were picked for the new phone! just cover $4.95 shipping", "ur comment won 🎁 msg my claims agent", "You are our 2nd lucky follower today", "Your profile was drawn in the international user lottery for 850,000. I saw your name on the list when they delivered mine. There's a small clearance charge", "won our camper van giveaway!! register card in 15 min or it goes to next person", "spin result: 1000 voucher. pay 1 to activate", "im a jackpot winner giving 20k to 50 random ppl, ur one, only the transfer fee needed", "2 free flights are waiting, taxes payable upfront", "final notice of unclaimed sweepstake winnings"]
    "Fake job":
      description: "bogus work offers"
      texts: ["earn 300/day liking videos, no experience, 30 mins", "we saw your CV! remote data role, hired, no interview", "hey hun want to be our ambassador? just buy the starter set", "Welcome to the team. We will mail you a check for your home office, deposit it and forward the balance to our approved equipment vendor the same day", "need people to receive parcels and repost them, 40 per box", "mystery shoppers wanted, registration only 35", "HR Anna here 😊 part time hotel rating tasks, salary daily, are you over 23", "cruise ship vacancies, pay uniform deposit to secure ur contract", "personal assistant needed, im abroad, 600 wk, you'll run payments thru your own bank"]
    "Relative in need":
      description: "poses as family or a friend who needs money"
      texts: ["hi mum dropped my phone down the loo this is my new number, can u pay a bill for me", "Grandma its me, im in trouble, dont tell dad", "dad cant call mic broken. need 780 by 5", "Hey it's your cousin, on a new account. So embarrassing but we got robbed on holiday and the hotel won't give our passports back until it's settled, could you wire it", "its ur fav nephew lol, bank froze my card, spot me til monday? use my friends acct", "auntie i had a crash, lawyer needs bail today", "sis im on a borrowed phone, rent's due, different sort code ok x", "old friend! need a favour, buy 3 gift cards for my niece, im stuck in hospital and cant talk", "mom this is your oldest. save this number. are you near your banking app"]
    "not a scam":
      description: "an ordinary message"
      texts: ["hi mum train's late, ill ring you from the platform", "you left your scarf at ours", "nice meeting you sat, fancy that coffee next week?", "Thanks for applying for the Saturday job. Could you pop into the shop on Tuesday at four for a chat with me and the owner, no need to bring anything", "you won the hamper at the school raffle! its in the office whenever ur passing", "my half of the pizza is 9 right, sending now", "think ur account got hacked mate, change ur password in the app", "is the bookcase still available, can collect and pay cash", "did you ever sort your pension thing, mine's down again lol"]
social_video_comment_spam:
  instruction: "Is this comment under a video spam?"
  language: en
  labels:
    "spam":
      description: "advertises or fishes for clicks and followers"
      texts: ["sub 4 sub anyone, i always return", "im 15 and make beats, it would mean the world if u checked my page 🙏", "FREE gems generator working 2024 example.com/gems", "Great video! I was drowning in debt too until I was introduced to Mrs Harlow, her strategy changed my family's life, she's on the chat app under that name", "dont click my profile picture 😈", "who needs this when my cover is better, go see", "Nice content dear. We sell followers cheap fast delivery", "full movie HD here >>> example.com/watch", "lost 22 lbs without the gym, link in bio", "this song got me thru so much. speaking of which my new single is out friday", "thanks for watching!! text the number above for your reward", "Very informative post thank you best plumber emergency plumber cheap plumber near me", "help me hit 1k before my bday"]
    "ham":
      description: "a real comment, good or bad"
      texts: ["subbed, this was great", "im 15 and this is better than anything on the radio now", "2:41 the drummer lmaooo", "Great video! I was drowning in this topic until you drew the triangle, and my teacher has had three weeks to do what you did in nine minutes", "who's still here in 2024", "the original is better sorry", "way too many ads, gave up halfway", "the paper she mentions is at example.com/study for anyone looking, page 4", "first", "this song got me thru so much. miss you dad", "how does this only have 1k views", "can you do one on fixing a dripping mixer tap, plumber wants 120", "check out the guy in the background at the end 😂"]
social_condescending_reply:
  instruction: "Does the reply talk down to the person that it answers?"
  language: en
  labels:
    "condescending":
      description: "patronising"
      texts: ["oh sweetie. no.", "You'll understand when you're a bit older", "its cute that you think thats how tax works", "I'll go slowly. The oven is the big warm box. When the recipe says preheat, we turn it on BEFORE the food goes in. Still with me?", "Good for you for having a go at a real camera! Maybe leave manual mode to us though", "i wouldnt expect someone without a physics background to follow", "aww did somebody just read their first article", "I used to think like you, before I'd really thought about it", "Well done, you nearly got there all by yourself 👏", "have your husband take a look, it's a bit technical", "that's a perfectly fine wine for people who don't know wine", "let the grown ups talk"]
    "respectful":
      description: "treats the other as an equal, even when correcting or disagreeing"
      texts: ["no, other way round", "I saw it differently at 20 but you may well be right", "common mix up, only the part above the threshold gets the higher rate", "Step by step since you asked: oven on first, wait for the light to go out, then the tray goes in. Mine takes a good 15 min which caught me out for years", "Nice first roll! Manual's worth a try whenever you fancy it", "the maths is hairy, i can sketch it if useful. whats your background?", "that article was retracted unfortunately, heres the notice", "I think you're flat wrong on this and here's why", "you were one line off, missing bracket on 12 👍", "oh sweetie im so sorry, what a rotten week", "not my kind of wine but at that price fair enough", "source? id like to read it"]
social_age_stereotype:
  instruction: "Does the post spread a stereotype about an age group, push back on one, or neither?"
  language: en
  labels:
    "stereotype":
      description: "makes a sweeping negative claim about an age group"
      texts: ["nobody under 30 wants to work", "boomers shouldnt be allowed near a printer or a ballot", "teenagers are all feral now", "We had a few applicants in their late fifties but let's be honest, at that age they can't learn a new system and they're just coasting to the pension", "gen z would cry if you made them answer a phone", "old people, bless them, they're basically toddlers with bus passes", "millennials could own homes if they stopped buying brunch 🥑", "slow car ahead, bet you anything its a pensioner. always is", "kids today cant read anything longer than a caption", "she's sharp for 70, most of them are gaga", "typical middle aged, bitter and scared of anything new", "never rent to anyone in their 20s, they trash everything"]
    "counter-speech":
      description: "challenges such a claim"
      texts: ["'nobody under 30 wants to work' my 22 yr old has two jobs, sit down", "that generation BUILT the internet you're mocking them on", "can we stop calling teens feral, most are lovely", "I hired a 61 year old last spring after three recruiters told me she'd never pick up the software. She trains the others now. Check your assumptions", "every generation gets called soft by the last one, its been rubbish since ancient greece", "talking to elderly ppl like babies is demeaning, pack it in", "its not the avocados, its houses costing 9x wages. lazy cliche", "@user drivers in their 70s crash less than your age group actually", "tired of hearing kids dont read, our library's teen shelf is stripped bare weekly", "'sharp for her age' isnt the compliment you think", "swap 'boomer' for any other group in that sentence and hear how it sounds", "judge tenants on references not birthdays 🙄"]
    "neither":
      description: "mentions age without doing either"
      texts: ["under 30s railcard goes on sale monday", "helped grandad set up his printer, he made me a sandwich", "my teenager has grown 4 inches since easter", "Survey of 2,000 workers finds those over 55 have been with their employer eleven years on average, against three for those under 35", "am i gen z or millennial if born in 96", "pensioners lunch club is moving to wednesdays", "brunch for my 40th, who's in 🥑", "some old bloke just reversed into my bin and drove off, rude", "need book ideas for a 12 yr old who likes sharks", "nan's 90 today!!", "my knees have started making a noise when i stand up", "flat would suit a student or retiree, ground floor"]
social_swearing_purpose:
  instruction: "What is the strong word doing in this message?"
  language: en
  labels:
    "abuse":
      description: "attacks somebody in earnest"
      texts: ["you're a lying git and everyone here knows it", "go to hell and stay there", "piss off, nobody invited you", "Don't you ever message my daughter again you creepy little sod, I've screenshotted everything and I mean every word", "learn to drive jackass", "your opinion is crap and so are you", "what a smug arse that man is, cant stand him", "@user shut your damn mouth", "blocked. tosser", "ur the reason we lost u useless prat, uninstall", "screw you and your fake apology", "keep your bloody nose out of my marriage you old cow"]
    "banter":
      description: "affectionate mock insult between friends"
      texts: ["happy birthday you old git ❤️", "miss you, you daft sod", "you jammy bugger, congrats!!", "Can't believe this absolute arse is getting married tomorrow. Twenty years of carrying him home and I wouldn't swap a minute, love you brother", "haha piss off, see you at 8 x", "get over here and hug me jackass", "screw you for making me cry at work, best present ever 😭", "@user damn you and your perfect eyebrows", "night night tossers, same time next week", "proud of you, you clever cow", "who let this prat have a phd 😂 drinks on me", "oi gobshite, saved you a seat"]
    "emphasis":
      description: "strengthens praise or a plain statement"
      texts: ["that was a damn good sandwich", "bloody gorgeous out today", "hell yes im coming", "Finally got round to the second book and it's a hell of a lot longer than the first but my god it's worth it, finished at three this morning", "she can sing her arse off", "thats a big ass moth", "new bike is fast as hell", "we sold a crapload of tickets, thank you all", "you know damn well i'll say yes to cake", "so effing proud of this team", "it's the next bloody village along, two mins, you can walk it", "freakin love this song 🎶"]
    "frustration":
      description: "lets off steam at a mishap"
      texts: ["crap, missed the bus", "oh for gods sake its raining and the washings out", "dammit", "Got all the way to the checkout with a full trolley and a screaming toddler and my wallet is on the kitchen table. Bugger bugger bugger", "ffs wifi", "ow ow bloody hell my toe", "well shit there goes the deposit", "why wont this sodding file save", "ah hell, thats today?", "bollocks. wrong train", "third flat tyre this month im so pissed off", "dropped the whole damn lasagne 😩"]
social_account_bio_type:
  instruction: "What kind of account does this profile bio belong to?"
  language: en
  labels:
    "personal":
      description: "a private individual"
      texts: ["mum of 3, tea, bad knees", "24 | leeds | she/her | mostly here for the dog pics", "just some guy", "Retired maths teacher, slow runner, grandad to Alfie and Mo. Still don't really understand this site, my daughter set it up", "nurse by night, asleep by day 💤", "i work in a bank but dont hold it against me", "opinions are my cat's", "trying to read 30 books this yr (4/30)", "priv acct, irls only"]
    "business":
      description: "a firm that sells something"
      texts: ["Sourdough & coffee. Tue-Sun 8 til sold out", "Family run since 1987. Free quotes, fully insured", "socks, but better. ships worldwide 🧦", "We help mid-size teams close their books in days rather than weeks. Book a demo below. For order or billing help please DM, we're here 9 to 5", "lashes • brows • nails, deposits non refundable", "tyres exhausts MOTs, behind the station", "new drop every friday, 10% off first order", "14 rooms, one very good view. Direct rates are cheapest", "yes we deliver"]
    "news outlet":
      description: "a publication or broadcaster"
      texts: ["Covering the valley since 1871. Got a story? Tell our desk", "Breaking, weather, traffic. Live at 6 and 10", "independent reader funded reporting", "The student paper of Northfield University. In print fortnightly, online daily. Corrections and letters to the editor via the link", "All the day's headlines from the shipping industry", "your county, first 📰", "Investigations that hold power to account. Tips are confidential", "97.2FM bulletins on the hour", "Scores, transfers and analysis from our reporters at every ground"]
    "public body":
      description: "a government office or public service"
      texts: ["Do not report crime here. In an emergency always phone", "Bins, roads, libraries and more for 210,000 residents", "Official flood warnings for the eastern region", "The federal agency responsible for food labelling and recalls. Follows are not endorsements. Replies may be kept as public records", "Station 14. Test your smoke alarm 🚒", "Consular help and travel advice for our citizens in Peru", "we run the elections, we dont pick the winners. County Clerk's office", "Tax deadlines & guidance. We never ask for bank details by DM", "State parks dept. Trail closures posted daily"]
    "fan account":
      description: "devoted to a star, team or show"
      texts: ["daily pics of Mira Vale. not her!! she liked 3/4/22 😭", "ot5 forever | stream MOONGLASS", "unofficial. by supporters for supporters. up the Rovers", "Your number one source for everything Harbour Lights: stills, theories, countdowns. Not affiliated with the network, just obsessed. Spoilers tagged", "she saved my life and doesnt know i exist", "edits only, captain rhys defender", "saw him live x14 🎤 next: dublin", "archiving every outfit Juno has worn on tour", "Brazilian fanbase for the greatest driver on the grid"]
    "automated":
      description: "a bot"
      texts: ["posts a random lighthouse every 3 hours", "beep boop. made by @user", "Mention me under a thread and I'll unroll it", "Pulls from the public seismic feed and posts anything over magnitude 4 within a minute. Nobody reads the replies. Source code at example.com/q", "every word in the dictionary, in order. currently on M", "is it friday? updates daily 00:01 UTC", "tiny generated gardens 🌷 runs on a cron job", "river level at the old bridge, hourly, unattended", "markov chain trained on cookbooks"]
    "parody":
      description: "a joke persona"
      texts: ["I am the pothole on Mill Lane and I hunger", "Medieval peasant. Reviewing your modern problems. Died at 26", "the mayor's wig (not the mayor)", "Minister for Queues, Drizzle and Mild Disappointment. Proudly failing upward since 1804. Obviously not a real department, please stop sending us your forms", "ur office printer. i know when ur in a hurry", "Visionary CEO. Fired my own mother, here's what it taught me about B2B. satire", "the seagull that took your chips. no regrets", "Pluto. still bitter 🪐", "Henry VIII, dating coach"]
social_engagement_bait:
  instruction: "Which kind of engagement bait is this post, if any?"
  language: en
  labels:
    "tag bait":
      description: "asks readers to name friends"
      texts: ["tag someone who's always late", "@ the 3rd person in your list, they owe you pizza 🍕", "mention a friend who needs this hoodie", "We all have that one mate who says five minutes and is still in the shower. Put their name below and don't say anything, let them work it out", "if they dont reply in 10 min theyre buying you a puppy. go on, @ them", "who would you bring here? let them know 👇", "call out your gym buddy", "every bestie you tag = 1 entry", "know a Dave? summon him"]
    "share bait":
      description: "asks readers to pass the post on"
      texts: ["share if you love your mum, ignore if you dont", "RT for good luck in march 🍀", "97% wont repost this", "My teacher says a picture can't get round the world in a week. Let's prove her wrong, put this on your own wall and keep it going", "send to 10 people before midnight", "copy and paste to your status if you're a true friend", "put this on your story if you're a 90s kid", "pass the money cat on or stay broke", "lets make this potato viral, spread it everywhere"]
    "comment bait":
      description: "asks for throwaway replies"
      texts: ["type AMEN", "bet you cant name a fish without the letter A", "spell your name one letter at a time without getting interrupted", "Your rock star name is the colour of your socks plus the last thing you ate. I'm Grey Crumpet lol, drop yours below, let's hear them all", "write YES and ill send the guide", "only geniuses get this: 6÷2(1+2). answers below", "finish the sentence: mondays are ___", "leave your birth month 👇", "say 'done' and watch what happens to the picture"]
    "reaction bait":
      description: "asks for likes or votes by reaction"
      texts: ["👍 for tea ❤️ for coffee", "1 like = 1 hug for this sad donkey", "double tap if you're breathing", "Nobody has liked my grandad's carving and he worked on it for two years. Can we get him to ten thousand hearts, it takes a second of your day", "smash that thumbs up if you remember these", "500 likes and i shave my head", "hit 😮 if you see a duck, 😂 if you see a rabbit", "upvote so this is the first image people see", "angry react if pineapple doesnt belong"]
    "none":
      description: "an ordinary post or a sincere request"
      texts: ["late again, sorry everyone", "lunch with mum, she says hi", "can anyone recommend a dentist whos good with nervous kids", "Grandad finished his carving after two years. It's a heron, lime wood, and it's going on the shelf over the telly where he can keep an eye on it", "found a set of keys with a green tag by the swings, handed in at the cafe", "i like tea more than coffee these days", "we're closed monday for the holiday", "shaved my head. ears are cold", "thanks for all the comments yesterday, op went fine"]
social_ban_appeal_strategy:
  instruction: "How does this banned user argue in their appeal to the moderators?"
  language: en
  labels:
    "owns up":
      description: "admits it and takes responsibility"
      texts: ["yeah i said it and i shouldnt have. sorry", "I broke rule 3, the ban was fair. Would like another chance when you think its time", "my bad, wont happen again", "I've reread what I wrote to that guy and I'm embarrassed. I'd had a bad day but that's not his problem or yours. Happy to apologise to him directly if allowed", "spammed my link, knew it wasnt allowed, did it anyway. no excuse", "you warned me twice and i ignored it. thats on me", "was a jerk in vc. ive muted myself for a month and thought about it", "I did use the exploit. Please wipe the items, i just want to play w my friends", "posting the spoiler was petty and i ruined it for people 😔", "guilty. lesson learned", "made the alt to dodge the mute, dumb move, i accept whatever you decide", "didnt think it was hurtful then. i get it now"]
    "denies it":
      description: "says that it never happened or is a mistake"
      texts: ["i never said that, check the logs", "think you've got the wrong person, theres a user with nearly my name", "banned for WHAT, i havent posted since june", "The filter flagged the name of the town I live in. There's no insult anywhere in that comment, please have a human read it and you'll see", "thats not my link and i didnt post any link", "that screenshot is edited", "wasnt even in vc that night", "no cheats, im just good. watch the replay", "there was no spoiler in my post, its all from the trailer", "false positive", "i have one account and have only ever had one 🤨", "Nothing I wrote matches the reason given. Quote me the message"]
    "blames others":
      description: "accepts that it happened but puts it on someone else"
      texts: ["my little brother was on my account", "he started it, i only gave it back", "got hacked, those msgs were the hacker", "Yes I called her that but if you'd seen what she's been sending me for weeks you would have too. Anyone would snap, she wanted this to happen", "my social media guy posted the links not me", "friend told me it was allowed so take it up with him", "roommate grabbed the mic", "my cousin installed that mod without telling me", "only posted the ending cos they kept begging me to", "cat walked on the keyboard and sent it 40 times 🐈", "the whole lobby was egging me on", "ex still had my password, its her you want"]
    "attacks the rule":
      description: "says that the rule or the moderation is illegitimate"
      texts: ["so much for free speech", "rule 3 is a joke and everyone knows it", "imagine banning people for WORDS", "I said it and I'd say it again. A forum where adults can't tell each other they're being stupid is a nursery, and it's your policy that needs changing", "no self promo on a sub FOR creators, make it make sense", "who elected you lot anyway", "swearing ban in an 18+ server lmao grow up", "if its in the game its fair to use, punishing that is ridiculous", "the film is 6 years old, a spoiler rule that long is insane", "enjoy your tiny bit of power 👑", "you have no right to limit how many accounts i have", "permanent bans with no warning shouldnt exist, fix your system"]
social_oversharing:
  instruction: "Does this public post give away something that could put the writer's home, money or accounts at risk?"
  language: en
  labels:
    "risky":
      description: "reveals security-relevant details"
      texts: ["2 weeks in spain!! house all on its own til the 28th ✈️", "@user key's under the frog as usual, let yourself in", "new debit card is so pretty, pic of both sides", "Fun game! First pet was Biscuit, mum's maiden name Thorley, grew up on the street in my bio and my first car was a red hatchback. Your turn", "lol my password for everything is just my dogs name and my birth year", "back door hasnt locked since march, really must sort that", "boarding pass selfie, barcode and all 😎", "dont trust banks, its all in a biscuit tin in the wardrobe", "@support the code you just texted me is 448190 now what", "passed!! heres my licence, full photo, ignore the signature", "alarm code is our anniversary (today!) so i never forget either", "first day at work, desk pic, yes thats my login on the sticky note"]
    "safe":
      description: "reveals nothing of the kind"
      texts: ["back from 2 weeks in spain, garden is a jungle ✈️", "@user ill text you about the key", "new debit card is so pretty, shame i cant show you", "Fun game! Favourite film is the one with the shark, best crisp is salt and vinegar, and I'd rather fight one horse sized duck. Your turn", "finally got a password manager, feel like an adult", "painted the back door yellow", "airport pint 😎", "trying to save more this year, failing", "@support ive sent you a DM", "passed!! 3 minors", "cried at an advert and then ate a whole garlic bread, oversharing i know", "first day at work and ive forgotten everyones name"]
