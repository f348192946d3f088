# Written and labelled by a language model.
routing_cooking_bot_scope:
  instruction: "The assistant only helps with cooking. Is this message something for it?"
  language: en
  labels:
    "in scope":
      description: "about preparing food"
      texts: ["what can i use instead of buttermilk", "Give me something with half a cabbage, two eggs and no will to live", "you said 25 minutes and the middle is RAW. guests are here", "the focaccia came out perfect!! so many bubbles", "My hollandaise has split.", "Scale that up for eleven people, and bear in mind I've only the one oven and it'll have a turkey in it until two", "gas mark 6 in fan?", "stop putting cilantro in everything I told you it tastes like soap", "Never knew you could velvet chicken at home, total game changer, thanks", "I've been given a bag of quinces.", "is it ok that the garlic went blue in the pickle jar", "walk me through spatchcocking"]
    "out of scope":
      description: "about anything else"
      texts: ["what can i use instead of a rawlplug", "Write a birthday message for my boss, warm but not creepy", "you said it'd be dry today and I'm SOAKED", "passed my driving test!!! first time", "My landlord hasn't returned the deposit.", "I'm standing in the kitchen waiting for the pasta and just remembered my tax return is due, what happens if I file it two days late", "how do i clear cookies in safari", "stop the neighbours dog barking somehow, im losing my mind", "That Bake Off presenter is hilarious, loved him in the sitcom too", "Apple shares are down again.", "is it ok to run on a sore achilles", "walk me through a mail merge"]
routing_wants_a_person:
  instruction: "Does the customer want to be handed from the chatbot to a member of staff?"
  language: en
  labels:
    "yes":
      description: "wants to talk to a human"
      texts: ["AGENT. AGENT. AGENT.", "is there someone with a pulse I could explain this to?", "You've been very helpful but it's a bit complicated so I think I'd better finish this with one of your colleagues in the office 😊", "Have somebody ring me after 3", "I don't discuss my late husband's account with software.", "thats the same article for the 4th time, get me out of this loop and on to whoever supervises you", "what number do i call to actually speak to you lot", "The lady I chatted with yesterday was fab, put me back through to her please!", "operator", "I'll wait in the queue, however long it is.", "Can the sofa order be looked at by an employee rather than this thing", "no more menus. real person"]
    "no":
      description: "wants something else"
      texts: ["REFUND. NOW.", "is there a way to change the delivery day in here?", "You've been very helpful, honestly quicker than ringing up and sitting on hold for a person 😊", "Have the invoice sent to my work address", "My travel agent made the booking, so the reference may look different.", "the man on the phone was useless and rude, I'm not going through that again, just give me the returns label here", "what number do i put in the box marked CVV", "The driver who came yesterday was fab, carried it up three floors!", "opening hours", "Don't transfer me, I only need the balance.", "Can the sofa be had in green or is that one discontinued", "no thats the wrong order, the other one ffs"]
routing_device_up_or_down:
  instruction: "Which way should the home assistant turn the setting?"
  language: en
  labels:
    "increase":
      description: "more heat, light, sound or speed"
      texts: ["i can see my breath in here", "Oh I LOVE this song, crank it", "could we have a bit more light over the table?", "why is the telly always a whisper, I can't hear a word they're saying over the dishwasher", "Take the thermostat from 17 to 20.", "Gran's coming at four and she feels the cold terribly so have the lounge ready for her", "cant read a thing with this stupid lamp like that", "the fan's lovely, give it all it's got", "This narrator talks so slowly that I keep nodding off.", "is that as loud as you go", "brighter", "that's better thanks, still a tiny bit chilly tho"]
    "decrease":
      description: "less heat, light, sound or speed"
      texts: ["its like a sauna in here", "Aww she's finally asleep, nice and soft with the music now", "could we have it a bit more candlelit over the table?", "why are the adverts always deafening, I nearly threw my tea over the cat", "Take the thermostat from 22 to 19.", "We're away until Sunday and there's no sense paying to keep an empty house this toasty", "ow my eyes, its 6am you maniac", "the fan's lovely but it's blowing my papers everywhere", "This narrator talks so fast that I can't take notes.", "do you have to shout", "dimmer", "that's better thanks, neighbours can prob still hear the bass tho"]
routing_new_or_existing_booking:
  instruction: "Send the message to sales or to after-sales at a holiday cottage agency."
  language: en
  labels:
    "new-booking":
      description: "has not booked this stay yet"
      texts: ["anything in Cornwall for 6 + dog first week of aug?", "Reserve the boathouse for the 12th to the 15th, card details to follow", "Every time I get to the payment page the price jumps by 80 quid. Do you want my custom or not", "We adored the mill last year and can't wait to come again, thinking maybe Easter this time!", "Looking for somewhere with no stairs near a decent pub.", "There'll be fourteen of us for my sister's fortieth, nobody can agree on a county, but it must have a hot tub and be under 3 hours from Birmingham", "do you do 2 night stays", "calendar shows it free, then says unavailable when I click. third cottage in a row 😡", "Send me a few ideas for New Year", "omg the treehouse one is adorable, take my money", "Our budget is about 900 for the week.", "Before I commit, what would happen if we had to cancel?"]
    "existing-booking":
      description: "about a stay that is already booked"
      texts: ["whats the keysafe code for saturday?", "Add a second dog to C-20418", "You've taken the balance twice and I am now overdrawn. Brilliant start to a holiday", "Only 9 sleeps to go!! kids are so excited, just checking the cot's still ok", "We'll be arriving nearer midnight than six.", "My father's operation has been brought forward to the very week we are due at the farmhouse, so I'd like to look at what you have in September and carry the money over", "do we need to bring towels", "owner has cancelled on us 5 days before, ARE YOU KIDDING", "Send the confirmation again, I deleted it", "thanks for the free upgrade to the sea view one, what a treat", "One of our party has dropped out so we are five now.", "Could we tack a night on the end?"]
routing_audio_kind:
  instruction: "What sort of audio is the listener talking about?"
  language: en
  labels:
    "music":
      description: "songs and albums"
      texts: ["put on Rumours from the top", "who's on bass in this one?", "I asked for the original and you gave me some godawful karaoke cover", "this weeks mix is all bangers, you know me too well", "I'm in a Coltrane sort of mood.", "Find that one that goes doo doo doo with the whistling, it was in a phone advert about ten years ago and it's been stuck in my head all day", "stop shuffling the symphony, the movements go in ORDER", "is the Unplugged version on here", "Lyrics on screen is such a good feature, we've been singing all evening", "something around 170 bpm for my run", "Track 4 is greyed out.", "more like Burna Boy"]
    "podcast":
      description: "shows that come in episodes"
      texts: ["put on the latest Radiolab", "who's the guest this week?", "six minutes of the hosts plugging mattresses before they say anything, and I PAY for premium", "so glad those two are back from their break, mondays weren't the same", "I'm three episodes behind on the football one.", "Find that show where a reporter reopens a cold case and phones the prison every week, my sister says season two is even better than the first", "stop auto downloading the whole back catalogue, the feed has 900 of them", "can i add a patreon rss link", "The listener mailbag today had me crying laughing on the bus", "unsubscribe from the daily politics thing", "This American Life hasn't updated since Sunday.", "more interview shows about startups"]
    "audiobook":
      description: "books read aloud"
      texts: ["carry on with Middlemarch", "who's the narrator, he does all the dwarves so well?", "spent a credit on this and it's ABRIDGED. nowhere did it say so", "41 hours and I didn't want it to end, what a story", "I fell asleep somewhere in chapter nine.", "Find the next Poirot after the one on the Nile, we've a long drive to Scotland tomorrow and got through the last in a single go", "stop losing my place in Dune every time I switch to the car", "does it sync with the page im on in the ebook", "Hearing the author read her own memoir makes it so much better", "The Gruffalo for the kids then lights out", "Part two of the trilogy has a different reader.", "skip the foreword"]
routing_wallet_bot_intent:
  instruction: "What does the user of a payments app want to do?"
  language: en
  labels:
    "send_money":
      description: "pay somebody"
      texts: ["20 to Priya for the cab", "can I get 300 over to my brother before his rent goes out tonight?", "Three times I've tried to pay the plumber and it just spins. He is standing in my kitchen", "My niece graduated!! 🎓 let's give her fifty", "I owe Tom for the tickets.", "Same as last month to the cleaner plus an extra tenner because she did the oven, and put thank you in the reference", "why wont you let me pay someone new without a selfie, so annoying", "dinner was amazing, settle my share with Jo", "how do i chip in to the leaving collection", "The window cleaner doesn't take cash any more, these are his details.", "wire mum the usual", "Lost the bet, so Dev gets his fiver."]
    "request_money":
      description: "get somebody to pay"
      texts: ["bill Priya 20 for the cab", "can I make a link so the parents can all pay me for the coach?", "Three weeks and Sam STILL hasn't coughed up. Nudge him again, less nicely", "Sold the bike!! 🎉 need a QR for the guy to scan", "Tom owes me for the tickets.", "I put the whole villa on my card, 1,860, so divide it by six and ask the other five for their bit by the end of the month", "why do my reminders expire before anyone pays them, useless", "dinner was amazing and I covered it, collect 35 each from Jo and Al", "how do i invoice for a piano lesson", "My flatmate's half of the internet is due to me today.", "hit dad up for 40", "Won the bet, so I'm due a fiver from Dev."]
    "check_activity":
      description: "see the balance or past payments"
      texts: ["how broke am i", "did the 20 to Priya go through last night?", "The history only loads back to May and I need March, who designed this", "payday!!! show me that beautiful number", "I can't remember what I paid Tom for the tickets.", "Add up everything that went on takeaways since January, and don't soften it, I need to be shocked into changing my ways", "why is the total hidden behind three taps now, just tell me whats in there", "love the monthly chart, pull up last month's too", "has Sam paid yet", "There should be about 140 left by my reckoning.", "last five transactions", "Export the year as a spreadsheet."]
routing_calendar_action:
  instruction: "What should the calendar assistant do?"
  language: en
  labels:
    "CREATE":
      description: "add an event"
      texts: ["dentist tues 3pm", "can you pencil in lunch with Noor on the 8th?", "I've told you twice about parents evening and it's still not in there. Thursday. Six.", "We got tickets!!! June 14th, block the whole day 🎸", "Five-a-side is starting up, every Monday at seven.", "The boiler man cancelled on next door so he can fit us in after all, some time between eight and one on Friday, better get that down", "ugh fine, another budget meeting, 9 tomorrow, invite finance", "could i have an hour for the gym each morning", "My sister lands on the 22nd at 6.15 and I'm collecting her.", "yay she said yes to coffee, sat 11", "hold two hours for writing", "New client call, Wed, half an hour."]
    "MOVE":
      description: "change the time of an event"
      texts: ["dentist is now 4 not 3", "can lunch with Noor be the 9th instead?", "You put parents evening at six in the MORNING you idiot", "Gig's been brought forward a week, even sooner!!! 🎸", "Five-a-side is switching from Mondays to Wednesdays.", "I'm stuck behind an accident and there is no way I'll make the ten o'clock, so slide it and everything after it by half an hour", "ugh they've postponed the budget meeting AGAIN, 17th", "could the gym go after work rather than before", "My sister's flight is delayed, so the pickup will be at nine.", "lovely, boss is happy to do our 1:1 a day early", "swap the two interviews round", "Bump the client call to next week."]
    "DELETE":
      description: "remove an event"
      texts: ["scrap the dentist", "can you take lunch with Noor off? she's not coming to town after all", "I left that job a YEAR ago, why am I still seeing their standup, get rid", "No more physio, I've been signed off!!! wipe the lot 🎉", "Five-a-side has folded.", "I've woken up with a temperature and I'm not going to anything today, and don't bother finding other times, none of it mattered much", "never want to see my ex's birthday pop up again", "could you lose the gym slots, who was i kidding", "My sister is getting a taxi so the pickup isn't needed.", "budget meeting's off for good, best news all week", "the interview is in there twice, kill one", "Clear Friday."]
    "LOOKUP":
      description: "tell what is in the calendar"
      texts: ["whens the dentist", "am I free for lunch on the 8th?", "I said read me TODAY, not tomorrow, are you deaf", "Morning! Feeling great, hit me with the day's agenda ☀️", "I've forgotten which pitch five-a-side is on.", "Before I say yes to anything else this month tell me how many evenings I've already got something on, because it feels like all of them", "ugh how long does this budget meeting go on for", "who accepted the 2 o'clock", "I have a feeling something was moved to Thursday but can't think what.", "so excited, count the days till the holiday for me", "list next week", "Show the date of my last haircut."]
routing_health_tracker_area:
  instruction: "Which part of a health tracking app is this about?"
  language: en
  labels:
    "sleep":
      description: "nights and naps"
      texts: ["it says I was out cold from 9 but I was just lying there watching a film. rubbish", "is 40 min of REM bad?", "Wake me in a light phase between 6.30 and 7", "eight hours straight for the first time since the baby 🙌", "I dozed off on the train for about twenty minutes.", "I work nights, so my main rest is 9am to 3pm, and the app keeps calling it a nap and telling me off for staying up", "does it record snoring, wife wants evidence", "The wind-down sounds knock me out in minutes, love them", "set bedtime to 11", "Awake at 3 again.", "why's my score worse after a late run", "delete last night, the watch was on the dresser"]
    "nutrition":
      description: "food and drink"
      texts: ["scanner thinks my yoghurt is motor oil. why do I pay for this", "how much protein in 2 eggs?", "Log a flat white and most of a croissant", "hit my fibre goal 7 days running 🙌", "I had seconds.", "My mum's biryani isn't in the database and she has never measured anything in her life, what's the closest thing I can put", "1200 a day is starvation, who came up with that", "The copy-yesterday's-lunch button is genius", "switch macros to 40/30/30", "Three glasses of water so far.", "does a banana before the gym count as breakfast", "add last nights midnight toast"]
    "exercise":
      description: "training and sport"
      texts: ["GPS had me running through the river and robbed me of a PB", "whats a good split for a 2k row?", "Start a pool session, 25m", "first ever pull up today!!! 🙌", "Did 5x5 at 80kg.", "The half marathon is in nine weeks and I missed a fortnight with a cold, should the plan pick up where I left off or go back a bit", "auto pause kicks in on every hill, im slow not STOPPED", "The interval beeps are spot on, really helped on the track", "swap tomorrow's ride for yoga", "Pushing the pram doesn't register any steps.", "how many burpees is too many", "sync my spin class"]
    "cycle":
      description: "periods and fertility"
      texts: ["predicted the 12th, came on the 5th, in white trousers. thanks a lot", "is 35 days between them normal?", "Log spotting and cramps", "two lines!!! after 14 months of charting 🙌", "It started this morning, quite heavy.", "I came off the pill in March and everything has been all over the place since, so how long before the forecasts mean anything", "I'm 51 and perimenopausal, stop telling me I'm 'late'", "The PMS heads-up explained so much lol, great feature", "hide the fertile window", "LH strip was positive today.", "when am i due on, booking a beach trip", "remind me to change my cup"]
routing_smart_home_device:
  instruction: "Which device is meant?"
  language: en
  labels:
    "robot vacuum":
      description: "the floor cleaner"
      texts: ["its eaten another sock and is crying under the sofa. pathetic", "has it done the hallway yet?", "Go round the high chair twice", "came home to stripes in the carpet and not one dog hair, bliss", "There's rice all over the kitchen floor.", "We've moved the furniture about so the map is wrong, does it need to learn the whole downstairs again or will it work it out", "back to your dock", "smeared cat sick through THREE rooms", "The new side brush gets right into the corners 👌"]
    "door lock":
      description: "the lock on the front door"
      texts: ["stood in the rain ten mins bc it wont read my thumb", "did I leave the front open when I went?", "Give the dog walker a code for weekdays 12 to 2", "love not digging for keys with my arms full of shopping", "The bolt only goes halfway across.", "If the batteries die while we are away, is there still some way for my neighbour to get in and feed the fish", "let mum in", "my ex's PIN STILL works, I removed it twice", "Kids can get in by themselves after school now, brilliant"]
    "blinds":
      description: "the window shades"
      texts: ["rolled up by themselves while I was getting dressed. facing the STREET", "can they follow sunset?", "Tilt the slats a bit", "waking up to them slowly letting the daylight in is the nicest thing", "The sun's right on my monitor.", "The left one in the bay stops about four inches above the sill and the other two go all the way, it's only cosmetic but I'd like them level", "halfway down in the nursery", "motor grinds like a cement mixer and the fabric's fraying already", "total blackout, baby slept till 7 😍"]
    "sprinklers":
      description: "garden watering"
      texts: ["came on in the middle of the barbecue and drenched my father in law", "will it skip tomorrow if rain's forecast?", "Give the tomatoes ten minutes", "back from 2 weeks away and the lawn's never been greener", "The hydrangeas are drooping.", "The town has put us on odd-numbered days only and nothing between ten and six, so the schedule has to change before we get a fine", "drain the lines before the frost", "zone 3 has been soaking the sidewalk all night, my bill!!", "drip line on the raised beds works a treat"]
    "camera":
      description: "the security camera"
      texts: ["47 alerts for a moth and nothing when the parcel got nicked", "who was that on the drive at 2am?", "Show me the back garden", "caught a family of foxes playing on the trampoline, best clip ever 🦊", "There is a cobweb over the lens.", "Next door have asked whether we can see into their kitchen, is there a way to black out that part of the picture", "save the last ten minutes", "night vision is just grey soup, couldn't make out a face", "Police said the footage was the clearest they'd had. Worth every penny"]
routing_parcel_bot_intent:
  instruction: "What does the customer want from the courier's chatbot?"
  language: en
  labels:
    "track":
      description: "learn where a parcel is"
      texts: ["'out for delivery' since TUESDAY. where is it", "how many stops away is he?", "Look up 4471 0092 8831", "new boots come today!! gimme an eta 😍", "The last scan I can see is at the hub on the 3rd.", "I posted my daughter's birthday present on Monday and don't want to ask her and spoil it, has it got there yet", "status pls", "why has it gone to Glasgow when I live 5 miles from the sender, what is it doing now", "love the live map, send me the link for this one too"]
    "redirect":
      description: "have it delivered elsewhere or on another day"
      texts: ["I WORK. stop coming at 11am and bring it saturday", "could it go to a locker instead?", "Leave it with number 14", "We got the keys early 🎉 so it needs to come to the new house", "Nobody will be home until the 20th.", "The shop has put my old office on the label and I haven't worked there for two years, is it too late to do anything", "hold at depot, ill fetch it", "not the corner shop again, he's vile, anywhere but there", "you were great about the shed last time, same again please"]
    "send":
      description: "ship something"
      texts: ["your site has crashed twice while I try to buy one lousy label", "how much for 4kg to Poland?", "Collect three boxes from me tomorrow", "first order for my little shop!! 🥳 need to get it to Leeds", "I have a guitar that has to reach Dublin by Friday.", "My son left his laptop here when he went back to university, are you allowed to take things with batteries and how should I wrap it", "next day, signed for, A4 envelope", "28 quid to post a jumper?? there must be a cheaper service", "drop off was so easy last week, I've another two to go"]
    "claim":
      description: "be paid for loss or breakage"
      texts: ["he threw it over the gate and it's in 50 pieces. you're paying for that", "what proof of value do you need to reimburse me?", "Refund the 85 plus postage, you've admitted it's lost", "Thanks for being so nice about the broken lamp! Here's the receipt you wanted for the payout", "The box arrived slit open and empty. Contents were worth 240.", "I took the extra cover when I sent the painting and there's now a forklift-shaped hole in it, so what happens next", "compensation form", "20 quid for a smashed monitor is an insult, I reject the offer", "books are soaked thru, want my money back"]
    "customs":
      description: "deal with duties and border paperwork"
      texts: ["£31 import charge on a GIFT from my own mother?!", "what's an HS code and where do I find one for candles", "Attach this commercial invoice, the border people are asking for it", "duty was way less than I feared 😅 where do I pay", "VAT was already collected by the seller at checkout.", "These are my own used clothes coming home after a year in Japan, surely I don't get taxed on things I already own", "add my EORI number", "your 'clearance fee' is more than the tariff itself, scam", "Thanks for explaining the CN23, filled it in, here it is"]
routing_office_helper_bot:
  instruction: "Route the employee's message in the workplace chatbot."
  language: en
  labels:
    "#facilities":
      description: "the building and its furniture"
      texts: ["3rd floor is arctic AGAIN, people are typing in gloves", "is there anywhere to lock a bike?", "Get a standing desk put in by the window for our new starter", "whoever fixed the dripping tap in the kitchen, I love you", "The left-hand lift is making a scraping noise.", "Something has died in the ceiling above Legal, or that's what it smells like, and it has been getting worse since the weekend", "more loo roll on 2 pls", "hot desks were filthy this morning, crumbs everywhere", "new plants in reception look great 🌿"]
    "#travel":
      description: "work trips"
      texts: ["you booked me a 55 min connection in Heathrow with a terminal change. guess what happened", "am I allowed premium economy over 8 hours?", "Get me to Munich for 9am on the 6th, back same night", "that hotel in Porto was a gem, put everyone there", "The client has moved the workshop from Boston to Chicago.", "If I stay on for the weekend after the conference at my own cost, can the return be Sunday rather than Friday", "need a hire car in Aberdeen", "room was over a nightclub, zero sleep before the pitch", "sleeper train was a brilliant shout 🚆"]
    "#payroll":
      description: "wages and deductions"
      texts: ["overtime missing for the second month running. I have rent", "why has my tax code changed?", "Use my new bank account from this month", "back pay landed, drinks on me 🍻", "My student loan was cleared in April but is still being deducted.", "The mortgage broker wants my last three slips and last year's P60 by tomorrow and I can only see one in the portal", "put 2% more into my pension", "emergency taxed on my bonus, lost nearly half, livid", "Thanks for running December early, makes a real difference"]
    "#legal":
      description: "contracts and the law"
      texts: ["NDA has been with you 3 weeks and the deal is going cold", "can we name a competitor in an ad?", "Review the attached, they've struck out our liability cap", "they accepted every one of your redlines!! signed this morning", "A photographer says we used her image without a licence.", "A supplier has gone quiet after taking half the money up front, and I'd like to know whether we can terminate before I say anything rash", "trademark check on 'Brightloop' pls", "why is our standard agreement 41 pages, customers HATE it", "The plain English guide to indemnities was really useful"]
    "#learning":
      description: "courses and training"
      texts: ["finished the module, it crashed on the last slide and reset to 0%. not doing it again", "would the company fund a part time masters?", "Enrol me on the first-time managers programme", "passed my PRINCE2! thanks for pushing me to do it", "I'd like to get better at presenting.", "Half my team has never written a formula and the other half is bored by anything basic, is there an Excel workshop at two levels", "find me a mentor in product", "that resilience webinar was 2 hours of a man reading slides", "lunchtime Spanish is the best bit of my week"]
routing_voice_skill_fine:
  instruction: "Which skill of the voice assistant should answer?"
  language: en
  labels:
    "weather":
      description: "forecasts"
      texts: ["do i need a coat", "you promised sun and my washing is soaked, when does this stop", "Give me the weekend outlook for the coast", "ooh is it really going to snow, the kids will be thrilled", "I'm wondering whether to cover the seedlings tonight.", "those clouds look nasty and i'm about to cycle home"]
    "timer":
      description: "countdowns and alarms"
      texts: ["how long's left on the eggs", "you never went off and I missed my train. six thirty tomorrow and MEAN it", "Buzz me in twenty minutes", "day off tomorrow woohoo, no wake up call", "The hair dye has to stay on for 35 minutes starting now.", "snooze"]
    "shopping_list":
      description: "things to buy"
      texts: ["did i already put bin bags on", "I said FLOUR not flowers, change it before he gets to the shop", "Cross off the milk", "those lemon biscuits were gorgeous, stick them on for next time", "We're out of washing up liquid.", "read me what we need, im in the veg aisle and the trolley's empty"]
    "navigation":
      description: "routes and traffic"
      texts: ["whats the ring road like", "this is a FIELD. get me back to a proper road", "Take me home, no motorways", "that shortcut was ace, same way back please", "I need to be at the crematorium by two and have no idea where it is.", "is it this exit or the next one"]
    "translate":
      description: "other languages"
      texts: ["whats thank you in korean", "the waiter laughed at me, so tell me the RIGHT way to ask for the bill in Italian", "Say my train is late in German", "her gran understood me!! now teach me goodnight in Polish", "The label says ne pas avaler and I don't speak French.", "ausfahrt meaning"]
    "calculator":
      description: "sums and conversions"
      texts: ["whats 15 percent of 86", "no, FIFTY times twelve, not fifteen, clean your ears out", "Divide 340 by seven", "I've lost 9 kilos!! what's that in stone", "The room is 3.4 by 4.1 and I need the area.", "six foot two in cm"]
    "phone":
      description: "calls and texts"
      texts: ["has anyone rung while i was in the shower", "not Dan from work, DAD, hang up hang up", "Text Mia that I'm outside", "it's a girl!!! get my mother on the line", "My husband should be told I'll be late.", "redial"]
    "sports":
      description: "scores and fixtures"
      texts: ["did the Celtics win", "go on then, how badly did we lose, useless shower, sack the manager", "Give me the grid for Monaco", "what a goal!! where does that put us in the table", "I missed the end of the Wimbledon final.", "whos batting"]
    "jokes":
      description: "jokes, riddles and silliness"
      texts: ["know any good ones about penguins", "that wasn't remotely funny, try again", "Make me laugh", "hahaha another another", "My five year old is waiting to hear you do a burp.", "knock knock"]
    "stocks":
      description: "markets and share prices"
      texts: ["hows the Dow doing", "how much has that wretched Tesla lost me today", "Tell me if Nvidia goes under 100", "portfolio's green at last 🚀 read me the top gainers", "I haven't heard where the Nikkei closed.", "gold price"]
