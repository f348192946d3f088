# Written and labelled by a language model.
social_post_sentiment:
  instruction: "What is the sentiment of this post?"
  language: en
  labels:
    "negative":
      description: "the writer is unhappy or critical"
      texts: ["third monday in a row the 7:42 just doesnt turn up. no sign no announcement nothing", "@user that finale undid five seasons in 40 minutes", "phone died at 31% AGAIN", "Was so looking forward to the gig on Saturday and they played for 50 mins, skipped the entire first album and walked off without a word. £68 that cost", "we may never win away from home again tbh #sackhim", "The council votes Thursday on the library. Not that it matters, they made their minds up in March and the rest was theatre", "ugh rain", "new ramen place on 5th: queued an hour for warm dishwater with an egg in it", "happy birthday to me i guess. two texts and one was the dentist", "cant sleep, throat like sandpaper, exam at 9 😩", "RT @user: Rents up another 11%. How is anyone under 35 supposed to live in this city", "I used to really love this app", "Dad's flight got cancelled so thats christmas without him. Tree's up, presents are wrapped, got his weird cheese in and everything, and now I don't even feel like turning the lights on"]
    "neutral":
      description: "no clear feeling either way"
      texts: ["Replacement buses between Harlow Cross and the airport this Sunday from 6am", "@user is that the one with the lighthouse or am i thinking of season 2", "Leaked photos suggest the next model may drop the SIM tray example.com/a81", "doors 7, support 7:45, they're on at 9 according to the venue. I'll prob drive so if anyone needs picking up from the north side lmk by friday", "Team news: two changes from Tuesday, Okoro starts on the left #matchday", "Council to vote Thursday on library opening hours; the meeting will be streamed", "heading into town", "does the ramen place take cards or should i get cash out", "just realised my birthday falls on a wednesday this year", "Reading ch. 4 (The Great Famine) for tomorrow, then laundry", "RT @user: Quarterly rent figures are due out at 10. Thread to follow", "they moved the settings button, its under your profile pic now", "Watching Best Day Ever with my sister, she picked. Its the one where the guy's a baker I think? Dad lands at 11 so we're staying up to get him anyway"]
    "positive":
      description: "the writer is pleased or approving"
      texts: ["driver saw me running and actually waited. 7:42 crew you have my heart", "@user ok you were right, ep 6 destroyed me, starting the whole thing again tomorrow", "two days on one charge?? who is she", "Ears ringing, voice gone, lost a shoe somewhere in the second encore and got home at 3 with work at 8. Would do it all again tonight", "GET INNNN 94th minute #awaydays", "Library stays open!! Huge thanks to the 200 odd people who packed that room on Thursday", "first proper sun since october ☀️", "not gonna lie the new ramen place is not bad at all. going back sat", "my flatmates filled the bath with balloons for my bday, these idiots 🥹", "last exam DONE and the one topic i revised came up", "RT @user: Landlord just rang to say no increase this year and he's replacing the boiler. They do exist", "dark mode finally, my eyes thank you", "Dad's landed. He has been in the house ten minutes and has already fixed a door, eaten half the cheese and made mum laugh so hard she had to sit on the stairs. All is as it should be"]
social_brand_mention_sentiment:
  instruction: "A brand, then a post found by searching for its name. How does the post feel about that brand?"
  language: en
  labels:
    "Positive":
      description: "speaks well of the brand"
      texts: ["Otter Mobile [SEP] rotten weekend, tent flooded, car stuck. only thing that worked in that whole valley was my otter signal", "Juniper Air [SEP] @JuniperAir crew on the 6am held my baby so i could eat. give them a raise", "Comet Pizza Co [SEP] comet garlic knots >>>>", "Maple Bank [SEP] Left my old lot after 9 yrs of fees and hold music. Maple had me set up in ten minutes, why did I wait", "Falcon Boots [SEP] 1,100 miles on these Falcons and not one blister. My knees however have resigned", "Ripple TV [SEP] everyone moans about ripple but its the only one i never cancel", "Otter Mobile [SEP] they noticed i wasnt using my data and moved me to a CHEAPER plan??", "Juniper Air [SEP] Airport was a zoo and security took 2 hrs so missed the flight, totally not their problem, and Juniper still put us on the next one free", "Comet Pizza Co [SEP] Slice Barn wishes it was Comet", "Maple Bank [SEP] maple flagged the dodgy payment before i even knew my wallet was gone 👏", "Falcon Boots [SEP] just ordered my 4th pair, take my money @falcon", "Ripple TV [SEP] whoever does subtitles at Ripple, as a deaf viewer: I see you and thank you"]
    "Negative":
      description: "speaks badly of the brand"
      texts: ["Otter Mobile [SEP] Gorgeous day at the coast, best chips of my life. Would have posted sooner but I'm with Otter", "Juniper Air [SEP] day 6 of my suitcase seeing more of europe than me @JuniperAir", "Comet Pizza Co [SEP] comet changed the sauce and its ketchup now", "Maple Bank [SEP] So happy with my new credit union!! Real humans, no surprise charges, everything Maple wasn't", "Falcon Boots [SEP] sole came off in week 3. $190. falcon says thats normal wear", "Ripple TV [SEP] ads. on the ad free plan. ok ripple", "Otter Mobile [SEP] if an otter rep knocks on your door dont sign anything, ask my nan", "Juniper Air [SEP] I am 5ft2 and my knees touched the seat in front. Who does Juniper build these planes for, and why is water four euros", "Comet Pizza Co [SEP] 95 mins and it arrived upside down 🙃 @cometpizza", "Maple Bank [SEP] maple app down on payday, a monthly tradition", "Falcon Boots [SEP] My dad's Falcons lasted 20 years. They sure don't make those ones any more", "Ripple TV [SEP] Brilliant show, perfect cast, so naturally Ripple axed it on a cliffhanger"]
    "Neutral":
      description: "is about the brand but passes no judgement"
      texts: ["Otter Mobile [SEP] anyone on otter know if roaming covers turkey", "Juniper Air [SEP] Juniper Air to move check-in to Terminal 2 from 1 May example.com/t2", "Comet Pizza Co [SEP] meet outside comet pizza at 8", "Maple Bank [SEP] Some horrible person has dumped a mattress in the lane behind Maple Bank. Disgusting. Have reported it", "Falcon Boots [SEP] selling falcon hikers uk 9, brown, collection only", "Ripple TV [SEP] BEST film i've seen all year omg. think its on ripple or you can rent it", "Otter Mobile [SEP] Otter Mobile names new finance chief; shares flat", "Juniper Air [SEP] so excited to see my sister!!! landing 4:10, its the juniper one from Porto if you wanna track it", "Comet Pizza Co [SEP] is comet the one with square slices or round", "Maple Bank [SEP] For those asking, the club account is with Maple so use the new sort code from the email, same reference as last season", "Falcon Boots [SEP] Doing a uni project on shoe adverts, got assigned Falcon", "Ripple TV [SEP] Everything coming to Ripple in March, a list 🧵"]
    "Irrelevant":
      description: "the word is there but does not mean the brand"
      texts: ["Otter Mobile [SEP] saw an actual otter by the weir this morning and of course my mobile was at home 😭", "Juniper Air [SEP] this gin is all juniper and no manners", "Comet Pizza Co [SEP] Froze for 3 hours on a hill to see the comet. Clouds. Never again", "Maple Bank [SEP] the big maple on the river bank has gone fully red, stunning", "Falcon Boots [SEP] falcon cam update: 3 eggs!!", "Ripple TV [SEP] raspberry ripple is the worst ice cream and i will not be taking questions", "Otter Mobile [SEP] Crocheted a little otter mobile for my niece's cot, took me five weeks and one of them looks like a potato but I'm proud", "Juniper Air [SEP] Juniper turns 4 today! best dog in the world", "Comet Pizza Co [SEP] my son is playing Comet in the school reindeer thing and has one line", "Maple Bank [SEP] $14 for maple syrup are you serious", "Falcon Boots [SEP] Falcons lose again, defence nowhere, coach has to go", "Ripple TV [SEP] The port strike will have a ripple effect on prices well into spring, analysts say"]
social_live_tv_five_point:
  instruction: "Rate the feeling of this post about a TV show from -2 to +2."
  language: en
  labels:
    "-2":
      description: "very negative"
      texts: ["worst hour of television i have ever sat through and i want everyone involved to know it #HarbourLights", "absolutely DISGUSTING decision judges. never watching again", "unwatchable", "Eight years I gave this show. Eight. And they end it with a dream?? I feel robbed, I've binned the box sets, don't speak to me", "new host is so painfully bad i'd rather watch my router blink #QuizNight", "who greenlit this garbage 🤮", "They took my favourite book and set fire to it. An insult from the first frame to the last", "cancel it. salt the earth. #TheVilla", "0/10 script, 0/10 acting, even the dog looked ashamed"]
    "-1":
      description: "somewhat negative"
      texts: ["bit slow tonight #HarbourLights", "hmm not sure that was the right person to send home tbh", "Kinda miss the old theme tune", "The ending wasn't terrible, just felt rushed, like they found out on the friday they had one ep left instead of three. Expected a little more", "he talks over the contestants a tad much for me #QuizNight", "meh. found myself on my phone for most of it", "nice costumes but the book did it better", "this years lot are a bit samey #TheVilla", "wish they'd turn the lights up, struggling to see whats going on in some scenes"]
    "0":
      description: "neither positive nor negative"
      texts: ["is #HarbourLights on at 8 or 9 this week", "So that leaves four going into the semi final", "recording it, no spoilers", "The last episode runs 75 minutes and goes out on the 14th, with a cast interview straight after on the other channel according to the listings", "my cousin's neighbour is on #QuizNight tonight, blue jumper", "where have i seen the detective before", "Series 1 covers the first two books apparently", "two new people going in on sunday #TheVilla", "that beach they film on is about 20 min from my mums"]
    "+1":
      description: "somewhat positive"
      texts: ["decent ep that #HarbourLights", "fair result i think, she's improved", "quite enjoying this actually", "Not the ending I'd have written but it tied things up nicely enough and I'm glad the sister got a scene. Solid series overall", "new host is growing on me #QuizNight", "good bit of sunday telly to iron to 🙂", "Better than I feared! casting mostly works", "ok the tall one is pretty funny, might stick with it #TheVilla", "got a couple of chuckles out of me, worth a look if nothing else is on"]
    "+2":
      description: "very positive"
      texts: ["I AM ON THE FLOOR. give her every award that exists #HarbourLights", "greatest dance in the history of this show, rewound it 6 times 😭😭", "masterpiece.", "Credits finished ten minutes ago and neither of us has moved. I don't think I'll see anything that good again in my lifetime, what a privilege", "havent laughed this hard in YEARS, keep this man forever #QuizNight", "obsessed obsessed obsessed", "It's everything I pictured at 14 and more. Flawless. I could kiss the director", "tonight was absolute television GOLD #TheVilla", "drop whatever ur doing and watch it, im serious, it has ruined all other shows for me"]
social_status_mood:
  instruction: "Is the person who posted this status happy or unhappy?"
  language: en
  labels:
    "happy":
      description: "in a good mood"
      texts: ["no alarm tomorrowww", "@user aww you remembered! see u at 6 x", "found a tenner in my winter coat, past me is a legend", "sunburnt, broke and covered in sand. wouldnt change a thing", "is eating pancakes for dinner because nobody can stop her", "vet says it was just a grass seed!! he's already stolen a sock", "Took the long way home with the windows down and that song came on, the one from the summer we all worked at the lido, and I sang the entire thing at a red light", "laptop lives! lost nothing!", "cant stop smiling at my phone like an idiot", "shift flew by and the boss let us go early, off to mums for a roast", "@user haha no worries at all, it was worth the wait", "headache finally gone. hello world"]
    "unhappy":
      description: "in a bad mood"
      texts: ["alarm set for 4:45. why", "@user wish i could come :( have fun without me", "lost my bus pass AND my good gloves in one day", "everyones beach pics look lovely. from my desk. where i will be til 9", "is having cereal for dinner again bc payday is still a week off", "house is too quiet without his little paws on the floor", "Drove all the way out there with the cake strapped in the passenger seat, got the date right and everything, and turns out they'd moved it and nobody thought to tell me", "3000 words. didnt save.", "seen 2:14pm. cool", "called in on my only day off so no roast for me", "@user lol its fine im used to it by now", "day 3 of this headache, make it stop"]
social_basic_emotion:
  instruction: "Which emotion does the post express?"
  language: en
  labels:
    "anger":
      description: "cross or furious"
      texts: ["whoever keeps taking my lunch from the work fridge i WILL find you", "Landlord let himself in. Again. While I was in the shower. Who does he think he is", "dont tell me to calm down", "you had ONE job, you left the gate open, and now you're blaming the dog?? #fuming", "Sat on hold to the surgery for 52 minutes, got to number 1 in the queue and they cut me off. I could put this phone through the wall", "people who play videos out loud on the bus should have to walk 😤", "my sister read my messages and has the nerve to be offended by them", "Lecturer marked me down for not covering something HE told us to skip. no. not having it", "@user say that about my kid one more time"]
    "disgust":
      description: "revolted"
      texts: ["opened a tub from the back of the work fridge and it had FUR", "pulled a rope of the last tenant's hair out of the plughole, still gagging", "ew ew ew ew", "dog rolled in something dead then got in my bed 🤢", "The man next to me in the waiting room is clipping his toenails and leaving them in a little pile on a magazine. I can't look and I can't finish my sandwich", "why is this bus seat damp and warm", "my brother drinks the water out of the hot dog jar. i feel sick typing it", "found gum under the lecture desk. with my hand. it was fresh", "@user the way he smarms round those grieving families for a photo makes my skin crawl"]
    "fear":
      description: "scared or anxious"
      texts: ["boss put 'quick chat' in my calendar with HR on it and my stomach has dropped through the floor", "home alone and something just moved in the loft", "please be nothing please be nothing", "she's been out since 6, its dark, and theres fireworks starting. she never stays out this long", "Scan results on Thursday. I keep picking things up and putting them down again. Haven't slept properly since the letter came and every time the phone goes my hands shake", "coach driver is texting on a mountain road, gripping the seat rn", "mum isnt picking up and she always picks up", "presenting to 200 ppl in an hour and i cant feel my legs 😰", "@user dont, i cant even look at pictures of deep water"]
    "joy":
      description: "glad or delighted"
      texts: ["fridge at work is full of leftover cake and its all up for grabs, what a day to be alive", "KEYS!!! our own front door!!! 🔑", "life is good man", "rescue pup wagged her tail for the first time today and im beaming", "Rang the bell on the ward this morning. Eighteen months, done. Went straight to the seafront and ate a doughnut in the wind and it was the best thing I ever tasted", "top deck, front seat, sun out, new album on 😊", "all the cousins under one roof, face hurts from laughing", "handed in the dissertation and skipped, actually skipped, to the pub", "@user this made my whole week"]
    "sadness":
      description: "down or grieving"
      texts: ["cleared my desk today. 11 years fits in one box", "last look at the house we grew up in. they've already taken the swing down", "just feel so heavy lately", "still put two bowls out this morning", "Grandad asked me very politely who I was here to visit. I said a friend. We had a nice chat about boats and then I sat in the hospital car park for an hour", "crying on the night bus, classic 💔", "my brother and i used to talk every day. now its birthdays", "everyone's posting grad pics and i would've been up there too", "@user we lost him on tuesday. thanks for asking"]
    "surprise":
      description: "astonished"
      texts: ["wait the quiet guy from accounts was in the OLYMPICS??", "took up the carpet and there's a trapdoor. we have lived here nine years", "huh. did not see that coming", "our 'male' cat has just had four kittens", "Went in for my wrist and the doctor walks in and it's the girl I sat next to in primary school, on the other side of the world, 30 years later. What are the odds", "the bus is... early? 😳", "TIL my mum speaks fluent Polish. since WHEN", "hold on the exam is open book? this whole time?", "@user no way those two are brothers"]
    "no emotion":
      description: "a plain remark"
      texts: ["office fridge gets emptied fridays at 4 fyi", "Landlord's coming Tuesday to read the meter", "on my way", "switched the dog to the senior food, same brand", "The clinic has moved to the building behind the leisure centre. You go in by the side entrance and it's on the first floor, parking is the same as before", "is it the 14 or the 14A that goes past the college", "at my sisters til sunday then back", "seminar is in room 2.08 this wk", "@user i think it was 2016 or 17"]
social_fan_matchday_emotion:
  instruction: "What is this sports fan feeling?"
  language: en
  labels:
    "elated":
      description: "overjoyed"
      texts: ["WE ARE GOING UP", "hugged a man ive never met, lost my glasses, dont care", "what a catch WHAT A CATCH 🔥🔥", "Thirty one years my dad has been taking me to that freezing ground and today we finally saw them lift something. Both crying in the car park. Best day of my life, sorry kids", "ref tried his best and we STILL won hahahaha", "swept them. in their building. inject it", "woke up and checked the score again just to feel it twice", "that kid is 18 and he's OURS", "no voice left, train home is one big singalong #awaydays", "from 2 sets down!!! i am levitating", "keeper you beautiful beautiful man", "buying every newspaper tomorrow"]
    "furious":
      description: "angry at players, officials or owners"
      texts: ["HOW IS THAT NOT A FOUL", "300 miles to watch them stroll about. refund every one of us you frauds", "why would you run it on 3rd and 12. WHY. fire him tonight", "Owner puts tickets up 20 percent, sells the captain on deadline day and then sends out an email calling us 'family'. Get out of our club and take your son with you", "laughing with their players after losing 5-0?? dont ever wear that shirt again", "umpire needs investigating, im not joking 🤬", "same mistake every. single. week. and he keeps picking him", "just threw the remote", "didnt even come over to clap the away end. cowards", "a time violation on match point, are you KIDDING me", "we won and im still raging about that tackle, could have ended his career", "kickoff moved to monday 8pm AFTER we all booked trains. absolute contempt"]
    "nervous":
      description: "tense about what is still to come"
      texts: ["6 minutes added. SIX", "cant eat. kickoff isnt til 8", "one run lead, bases loaded, im watching through the kitchen door", "Everyone keeps saying we only need a draw and that's exactly what bothers me, I've done the table on the back of an envelope nine times and been awake since five", "2-0 up is too early i dont like it", "he's holding his hamstring. please get up. please", "penalties. i feel sick", "no fingernails left and its only the first quarter 😬", "they're checking it... still checking...", "serving for the title, nobody breathe", "why is their big lad warming up, he always scores against us", "refreshing for team news every 10 secs, leg wont stop jiggling"]
    "dejected":
      description: "sad and deflated"
      texts: ["well. thats that then", "down with three games to spare. not even angry, just empty", "so close. we wont get another shot with this group 😞", "My little boy asked on the walk back if we'll win it next year and I didn't have the heart. He's gone to bed in his scarf. I've just been sat in the kitchen", "they gave everything, it just wasnt enough", "season over, acl. poor kid", "silent coach home, rain on the windows", "seeing him in another team's shirt hurts more than i thought", "folding up the flag til august", "that was probably her last match and it ended like that 💔", "last ever game at the old ground and we couldnt even score", "dont think i'll bother with the highlights"]
social_comment_fine_emotion:
  instruction: "Pick the feeling that best fits this forum comment."
  language: en
  labels:
    "admiration":
      description: "impressed by someone or their work"
      texts: ["You carved that with a pocket knife? Unreal skill.", "night school, two jobs AND three kids. what a woman", "The patience this must have taken. Every tile lines up, even behind the radiator where nobody will ever look. That's a craftsman", "cleanest run ive ever seen", "Takes real guts to say that to a full room. Respect", "her prose is just on another level"]
    "amusement":
      description: "finds it funny"
      texts: ["the cat's face at 0:12 im wheezing", "lmaooo not the tiny hat", "I read 'structural cheese' in a meeting and had to pretend I was coughing, now my manager has brought me a water", "ok that pun got me", "he just keeps walking like nothing happened 💀", "Haha my dad labels his cables the exact same wrong way"]
    "gratitude":
      description: "thankful"
      texts: ["This fixed it, you saved my weekend", "ty kind stranger", "Six years later and your comment is still rescuing people with this printer. Wherever you are I hope your pillow is cold", "Really appreciate you all talking me down last night.", "i owe this sub my degree honestly", "bless you for adding timestamps 🙏"]
    "curiosity":
      description: "wants to know more"
      texts: ["ooh what's in the second box?", "Now I need to know how they got the piano up there", "I wonder if it works the same at altitude. Has anybody tried? Might go down a rabbit hole on this tonight", "go on, what did she say next 👀", "what's it like working on a ship that long, always wondered", "Interesting, is there a book on this"]
    "confusion":
      description: "does not understand"
      texts: ["wait who is Greg", "Read it three times and I'm more lost than when I started", "The guide says plug it into the blue port, the picture shows a red one, and mine has neither?? am I even looking at the right thing", "i dont get it", "So he's dead but also the narrator but also... not? what", "why is everyone saying 'soup' in the replies"]
    "disappointment":
      description: "let down"
      texts: ["Four years of waiting for a reskin. oh well", "aw I thought it'd be bigger", "Saved up all summer to eat there and it was just... fine. Kept waiting for the course that would make it worth it and then the bill came", "expected better from him tbh", "no EU dates again 😕", "Followed the recipe to the letter and got a flat grey disc. Had such high hopes"]
    "embarrassment":
      description: "feels foolish in front of others"
      texts: ["I said 'love you' to the plumber. moving house now", "oh no ive been pronouncing it like that in MEETINGS", "Waved back for a good five seconds at someone who was waving to the person behind me, then tried to turn it into hailing a taxi. One stopped. My face is still hot", "welp, mic was on the whole time 🫣", "just found my posts from 2011, somebody bury me", "corrected the speaker in front of everyone. she wrote the paper"]
    "remorse":
      description: "sorry for something they did"
      texts: ["That was out of line, I'm sorry OP", "should have picked up when he called. i think about it daily", "I was one of the kids who laughed at her. Twenty years on I'd give a lot to go back and just sit with her at lunch instead", "my bad, i gave you the wrong setting and it cost you the print. feel awful", "snapped at my mum over nothing and she just said ok love. im the worst", "I never should have rehomed him."]
    "relief":
      description: "a worry has gone"
      texts: ["oh thank god its not just me", "Benign. I can breathe again", "UPDATE: passport was in the scanner. Flight's in five hours and I have aged ten years but we're ok, lying on the floor for a bit", "phew, thought that was a real baby for a sec", "deadline moved to monday, shoulders have come down from my ears", "Scrolled down dreading it but the dog lives 😮‍💨"]
    "envy":
      description: "wants what another has"
      texts: ["30 days paid leave?? cries in american", "why is it never me who finds these at thrift stores", "Your pantry is bigger than my bedroom. I'm happy for you. I'm not, I want it, I've been staring at this for ten minutes", "what i'd give for that hair", "must be nice having parents who can just buy you a flat", "you got to see them in a 200 cap room 😩 swap lives with me"]
social_anger_intensity:
  instruction: "How much anger is in this post?"
  language: en
  labels:
    "0: none":
      description: "no anger at all"
      texts: ["parcel's with number 12, will grab it after work", "neighbours are having a party and honestly the playlist is great", "GOT THE TICKETS AAAAAA", "Meeting ran over so I had lunch at 3, which turned out well as the canteen was empty and they gave me the end of the crumble for nothing", "making angry bird cupcakes for a 6 year old", "bit sad the pool's shut this week, hope the staff still get paid", "someone's parked a vintage camper outside, want it", "wifi guy coming between 8 and 1", "kids have built a den out of every cushion we own 😂", "I'd kill for a cup of tea", "new bank card came, its purple", "flatmate's cooking tonight so im on dishes"]
    "1: low":
      description: "slightly irritated"
      texts: ["parcel left in the rain, bit annoying but its only socks", "next door's wind chimes are starting to get old", "booking fee AND a service fee, hm ok", "Small thing but I do wish people would put an agenda in the invite, I never know if I'm meant to be bringing something or just nodding", "tsk, forgot my headphones", "slow swimmers in the fast lane, sigh", "could've parked a little straighter mate", "wifi's dropped twice today 🙄", "stepped on lego. cheers kids", "who puts the empty milk back", "not a fan of having to log in again every time i check my balance", "love my flatmate but the 'soaking' pan is on day two"]
    "2: moderate":
      description: "clearly angry but in control"
      texts: ["Second parcel marked delivered that never came. Really fed up with this company now", "1am drilling on a work night is just selfish. going round tomorrow", "queued 2 hrs and touts got the lot. makes me properly cross", "He presented my slides as his own, with me in the room. I kept my mouth shut but I'm not happy and I'll be raising it with our manager on Monday", "sick of being talked over", "Gym charged me after I cancelled in writing. Not acceptable, sort it out", "blocked in on my own drive again and now im late. so inconsiderate 😠", "took a day off for an engineer who didnt show. seriously annoyed", "told them three times no ball indoors and there goes the lamp. everyone's in their rooms", "I don't appreciate being lied to.", "bank froze my card with no warning then got snippy with ME. poor show", "she ate my food again and shrugged. had about enough of this"]
    "3: high":
      description: "enraged"
      texts: ["courier THREW my late mothers china over the gate. i am shaking with rage", "SHUT UP SHUT UP SHUT UP ITS 4AM I HATE THIS STREET", "cancelled the show and KEPT OUR MONEY. thieves!!! rotten stinking thieves 🤬🤬", "Sacked her by text while she was in hospital. I have never been this livid in my life. I will not rest until every person who signed off on it is out of a job, and I mean every one", "blood is BOILING", "i will never ever forgive them. i hope that place goes bust and i hope im there to see it", "some maniac did 60 past the school and missed my son by inches, i screamed til my throat bled, HOW DARE YOU", "19 days no internet and they BILLED ME. i am about to lose my entire mind", "a teacher called my child stupid in front of the class. seeing red. cant even type", "get out of my life you lying snake. OUT", "they lost my house deposit and told me to 'bear with'. BEAR WITH?!?! absolutely incandescent", "he sold my guitar. MY guitar. had to leave the flat before i smashed everything he owns"]
social_outlook:
  instruction: "Does the writer expect things to go well or badly?"
  language: en
  labels:
    "optimistic":
      description: "expects a good outcome"
      texts: ["rejection no. 41. one of these is going to be a yes, i can feel it", "rough year but the worst is behind us", "physio says 6 months, i say 4 💪", "Looking at the kids at the science fair today, arguing about how to get plastic out of the river, I honestly think they're going to fix a lot of what we broke", "clouds will clear by 2, bring the bbq", "we're bottom now but give this manager til spring", "bad date, good story. she's out there somewhere", "shop made £38 today. thats £38 more than last week, word's getting round", "not worried about the resit tbh", "Prices can't stay like this. We'll have our little house, just a bit later than planned", "tomorrow's another go", "half the seedlings died which means half didnt. tomatoes by july #allotment"]
    "pessimistic":
      description: "expects a bad outcome"
      texts: ["interview went great so cant wait for the 'unfortunately' email", "next year will be the same but more expensive", "this knee is never going to be right is it", "Lovely speeches at the summit, very moving. They'll all fly home, nothing will be signed, and in ten years we'll be watching the same thing from a smaller beach", "booked a day off so it will rain", "top of the league in october, plenty of time to throw it away", "he's sweet. i give it a month before he gets bored", "nice new cafe on the corner. be a vape shop by christmas", "why revise, ive already failed", "Made peace with renting until I die. Pension won't exist by then either", "it only goes downhill from here", "planted 30 lettuces for the slugs to have by friday #allotment"]
social_missing_emoji:
  instruction: "An emoji was removed from the end of this post. Which one?"
  language: en
  labels:
    "😂":
      description: "tears of laughter"
      texts: ["nan just tried to pay with her bus pass and argued about it", "@user WHY would you post that photo of me", "he really said 'is tuna a bird'", "Dad has been talking to the wrong man at the airport for ten minutes, put his case in the boot and everything, and neither of them has noticed", "i cant breathe", "the dog's face when the toast popped", "not me walking into the glass door twice", "autocorrect changed regards to regrets and honestly accurate", "whos idea was this haircut lmao"]
    "❤️":
      description: "love"
      texts: ["10 years with this one", "my whole world in one photo", "@user always here for you sis", "Thank you to everyone who came out for mum on Sunday. She was so loved and you all showed it, we'll never forget your kindness", "welcome to the family little man", "home is wherever these two are", "he left a note in my lunchbox", "grandparents still holding hands at 88", "miss you already, text when you land"]
    "🔥":
      description: "hot, excellent"
      texts: ["this verse goes so hard", "@user ok the FIT", "new mix drops midnight, you are not ready", "34 points, 11 boards, five straight wins and he's doing it on one ankle. Nobody in the league is hotter right now", "absolute heat", "barber never misses", "crowd was insane last night Leeds", "those kicks tho", "ghost pepper wings round 2 lets gooo"]
    "😴":
      description: "sleepy or bored"
      texts: ["night all", "4 hrs sleep and a double shift", "slide 61 of 140", "Told myself one more episode at eleven and now the birds are singing and I have to be a person in ninety minutes", "nil nil and not a shot on target, wake me when its over", "post roast nap incoming", "baby finally down and so am i", "@user same old speech every year zzz", "jet lag is winning, its 3pm"]
    "🙏":
      description: "please, prayers"
      texts: ["surgery is at 8, keep him in your thoughts", "please let it be a snow day", "@user any chance of a restock in medium, begging", "Thinking of all the families along the coast tonight and the crews heading out to them. May everyone get home safe", "just need a 52 to pass", "amen to that", "if anyone has a spare ticket for friday", "blessed to see another morning", "pls share, she's been missing from the garden since tues"]
    "🎉":
      description: "celebration"
      texts: ["happy 30th @user!!", "WE HIT 10K", "passed first time, 2 minors", "After three years of weekends and one flooded basement we are officially OPEN. Come down, there's balloons and free fizz till six", "happy new year everyone", "congrats Dr. Amara!!!", "last day of term", "and the winner of our raffle is ticket 204", "mortgage: paid. party: saturday"]
    "🤔":
      description: "wondering"
      texts: ["if its a building why is it called building when its built", "fringe or no fringe", "funny how he was 'ill' on the day of the final", "So the report says visitor numbers doubled but ticket income stayed exactly the same. Something there doesn't quite add up does it", "hmm", "do fish get thirsty", "@user wasnt it you who said the opposite last week", "cant decide between lisbon and krakow for may", "wonder whats going in the old bank"]
    "☀️":
      description: "sunshine"
      texts: ["shorts weather at last", "good morning from Crete", "28 degrees and not a cloud", "Washing on the line by eight, paddling pool filled by nine, and I've moved the laptop to the garden for the rest of the week", "beach day", "factor 50 and a book, dont call me", "spring is that you", "@user beer garden after work? be rude not to in this", "first day of summer hols and its actually bright out"]
social_loneliness:
  instruction: "Does the writer say or imply that they feel lonely?"
  language: en
  labels:
    "lonely":
      description: "misses company or connection"
      texts: ["realised the cashier is the only person ive spoken to since thursday", "8 months in this city and still nobody to put as emergency contact", "got good news and no one to tell", "Married, three kids, house full of noise, and I could not tell you the last time anyone asked me a question that wasn't where something is. Feel like I'm behind glass", "i leave the radio on so theres a voice when i get in", "anyone up? just want to talk about anything", "they made a new group chat. found out by accident", "at a party rn and ive never felt further from people", "weekends are the hardest since Jean passed. Sundays go on forever", "how do adults make friends, genuinely, i cant do another birthday like that", "stopped texting first to see what would happen. its been 5 weeks", "cooked for two by habit and wished somebody would knock"]
    "not lonely":
      description: "any other state, including being glad to be alone"
      texts: ["havent spoken to a soul since thursday and it has been BLISS", "8 months in this city and i still get lost by the station", "got bad news, sister's already on her way with chips", "Married, three kids, and my fantasy is one night in a budget hotel by myself with a club sandwich and nobody touching me or asking where their shoes are", "one lonely sock has come out of the dryer again", "anyone up? need to know if chicken from monday is ok", "muted the group chat, 340 messages about a hen do", "at a party rn and the host has a tortoise", "Jean and I did the crossword Sunday, stuck on 14 down and cross about it", "so stressed about this deadline i could cry", "solo hike day 4, just me and the sheep, dont want it to end", "table for one, book, whole bottle. recommend"]
social_nostalgia:
  instruction: "Is this comment nostalgic?"
  language: en
  labels:
    "yes":
      description: "looks back at the past with fondness or longing"
      texts: ["this song is the back seat of dads volvo, 1998, half asleep on the way home from the sea", "take me back", "we didnt know it was the last time we'd all be online together", "Friday night, video shop, twenty minutes arguing over one tape and a bag of pick n mix. Streaming has everything and I'd swap it all for one more of those", "i can still smell nans kitchen looking at this", "that startup sound 🥺 simpler times", "we had no money and mould on the ceiling and god i miss that flat", "who else remembers being out til the streetlights came on", "The old ground was a dump but it was OUR dump. Nothing since has come close", "found my ipod, every track is a person i used to know", "school discos, 20p crisps, sliding on your knees. best days", "they dont make summers like 2006 anymore"]
    "no":
      description: "no longing for the past, even if it mentions the past"
      texts: ["this song came out in 1998, the cover was 2004", "take me back to the menu screen how?? its frozen", "servers are down til 6 apparently", "People romanticise video shops but the film you wanted was always out, the tape was chewed and they fined you for being an hour late. Good riddance honestly", "making nans stew tonight, do i brown the meat first", "that startup sound is way too loud, can you disable it", "our first flat had mould and gave me asthma, so glad to be out", "who else is going saturday", "The old ground was demolished in 2003 and the site is now 140 homes", "selling an ipod, 30gb, battery shot, offers", "i remember school. hated every minute", "cant wait for next summer, already booked the ferry"]
