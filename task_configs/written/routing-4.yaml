# Written and labelled by a language model.
routing_desk_business_or_science:
  instruction: "Which desk gets this headline, tip or reader's note?"
  language: en
  labels:
    "Business":
      description: "companies, markets and money"
      texts: ["Rocket start-up lays off a third of staff as funding round collapses", "Is the vaccine maker's dividend safe?", "Look into who really owns the chain that just bought all our town's vets, prices have doubled", "your piece on the merger read like their press release. did the CEO write it himself", "Best quarter in a decade for shipbuilders, and the order books are full!", "I work in the warehouse and we were told this morning that suppliers haven't been paid since June and the auditors have walked out. Please don't use my name", "cocoa futures hit record", "Loved the profile of the two sisters who turned a market stall into 40 shops 👏", "why does nobody cover the late payments killing small firms, makes me so angry", "Get 400 words on the chip IPO by the close", "Battery giant names finance chief as next boss.", "what happens to my gift cards if they go into administration"]
    "Science":
      description: "research and discovery"
      texts: ["Probe finds salty plumes on distant moon, raising hopes for billion-dollar follow-up", "Can a vaccine train the body to ignore pollen?", "Look into the lab whose cell images turn up in four different papers, rotated", "it was in MICE. twelve mice. and you put 'cure' in the headline", "They did it! Fusion shot gives out more than it took in", "I was on the dig and the jaw came from a layer at least 200,000 years older than anything like it, the paper is under embargo until Thursday but I can talk", "octopuses may dream", "Loved the piece on how bees count, read it out to the kids 👏", "why do you keep giving space to that crank who says gravity is wrong, makes me so angry", "Get 400 words on the Nobel for protein folding by six", "Cocoa's wild ancestor traced by its genome.", "what happens to light that falls in a black hole"]
routing_cricket_or_baseball:
  instruction: "Which sport is the fan talking about?"
  language: en
  labels:
    "cricket":
      description: "about cricket"
      texts: ["why on earth didnt he enforce the follow on", "Bring the spinner on, it's turning square", "umpire's call my foot, that was missing leg by a mile 😡", "maiden hundred at Lord's with his mum watching, I'm in bits", "Covers are on, early tea.", "Took my American father-in-law along and spent five hours explaining how it can last five days and still be a draw, he wants to go again", "3 needed off the last ball!!", "is the pitch at Chennai always this slow", "Drop him. Four ducks in six innings and he can't catch either", "Bumrah's yorker is a thing of beauty", "The nightwatchman is still there.", "someone explain DLS"]
    "baseball":
      description: "about baseball"
      texts: ["why on earth would you bunt with two outs", "Get the lefty up in the pen, he's gassed", "that was a foot outside, robot umps NOW 😡", "walk off grand slam at Fenway with his mom watching, I'm in bits", "Tarp is on, top of the sixth.", "Took my English father-in-law along and spent three hours explaining why a foul counts against you twice but not the third time, he wants to go again", "full count bases loaded!!", "does the ball always carry like this at Coors", "Send him down. Hitting .180 and he can't catch either", "Ohtani's splitter is a thing of beauty", "The shortstop is day to day.", "someone explain the infield fly"]
routing_grocery_food_or_not:
  instruction: "Is the supermarket product something that people eat or drink?"
  language: en
  labels:
    "FOOD":
      description: "eaten or drunk by people"
      texts: ["Smoked paprika 75g jar", "do you still do the rhubarb and custard ones in the big bag?", "Swap the Gouda for Edam if it's out", "two of the six were cracked and had leaked all over the box", "the new kimchi is unreal, been through 3 jars", "I've bought the same Earl Grey for twenty years and since the packet changed it tastes like the inside of a drawer. Put it back how it was", "Rock cakes x4, reduced", "is the sponge finger pack ok for someone with a nut allergy", "Marmite has moved to aisle 9.", "send the greenest plantains you have", "Lovely bit of hake, thank you to the man on the counter", "hundreds & thousands"]
    "NON-FOOD":
      description: "anything else on the shelves"
      texts: ["Coconut & vanilla conditioner 400ml", "do you still do the lemon ones for the dishwasher in the big bag?", "Swap the Duracell for own brand if they're out", "two of the six split as soon as I lifted them out of the bin", "the fig and honey candle is unreal, been through 3", "I've bought the same Colgate for twenty years and since the tube changed it tastes like the inside of a drawer. Put it back how it was", "Cupcake cases x100, reduced", "is the cocoa butter lotion ok for someone with eczema", "Pampers have moved to aisle 9.", "send the widest foil you have", "Lovely bunch of tulips, lasted ten days", "sponge scourers"]
routing_law_criminal_or_civil:
  instruction: "Which department of the law firm should call back?"
  language: en
  labels:
    "criminal":
      description: "police, charges and prosecutions"
      texts: ["do I have to go to a 'voluntary' interview at the station?", "Get someone down to the custody suite, they've had my son since 2am", "the duty guy told me to plead guilty after reading the file for 3 minutes. disgrace", "NOT GUILTY. can't thank you enough, I've got my life back", "I blew 52 at the roadside.", "It started as a row with the neighbour over the fence, he says I shoved him, and now I have a letter telling me to appear before the magistrates on the 9th", "can my bail address be changed", "Appeal the sentence, four years is madness for a first offence", "they've had my phone 11 months and still no charging decision, im sick of it", "So relieved it was only a caution", "My employer has reported the missing takings and detectives have been round.", "tag keeps going off when im in the bath"]
    "civil":
      description: "disputes between people or firms"
      texts: ["is it worth going after a builder for 6k?", "Send them a letter before action, the invoice is 120 days old", "what that dealer did is criminal, gearbox went in a week and I want every penny back", "They settled in full the night before the hearing! can't thank you enough", "I slipped on a wet floor at the gym and was off work for two months.", "It started as a row with the neighbour over the fence, he says it's a foot onto his land, and now I have a letter from his surveyor", "can i contest my dads will", "Get an injunction, my old partner is ringing all my clients", "11 months and the insurer's side still haven't made an offer, im sick of it", "So relieved the landlord dropped his claim", "A rival is using a logo almost the same as ours.", "won my case but he wont pay, bailiffs?"]
routing_drinks_shop_buyer:
  instruction: "Which buyer at the drinks shop looks after this product?"
  language: en
  labels:
    "beer":
      description: "beer"
      texts: ["anything hazy with Citra in this week?", "Put by a case of the Czech pils for Saturday", "nine quid a can and it gushed all over the ceiling", "that bourbon barrel imperial stout is the best thing I've drunk all year", "The Trappist shelf is empty.", "My dad only ever drank mild and the pub that did it has closed, is there something in a bottle that comes close", "Gueuze 375ml", "stop stocking nothing but IPAs, some of us like malt", "the hefeweizen went down a storm at the bbq 🍌", "do u hire out taps with the kegs", "Guinness 0.0 comes in fours now.", "order more saison"]
    "wine":
      description: "wine"
      texts: ["anything like Sancerre but cheaper?", "Put by a case of the Rioja for Saturday", "forty quid and it was corked, smelt like wet dog", "that 2016 Barolo is the best thing I've drunk all year", "The Beaujolais shelf is empty.", "We laid down six bottles of claret when our daughter was born and she's 21 in June, will it still be any good and should I decant", "Grüner Veltliner 75cl", "stop stocking nothing but cloudy natural stuff, some of us like a clean Chablis", "the cava went down a storm at the wedding 🥂", "is the malbec vegan", "Picpoul comes in magnums now.", "order more pinot"]
    "spirits":
      description: "distilled drinks"
      texts: ["anything from Islay that isn't like licking a bonfire?", "Put by two Tanqueray for Saturday", "seventy quid for a 'reposado' that tastes of vanilla syrup", "that sherry cask 18 year old is the best thing I've drunk all year", "The Calvados shelf is empty.", "I'm making mojitos for thirty people and have the mint and limes sorted, how many bottles of the main ingredient do I need", "Grappa 50cl", "stop stocking nothing but pink gin, some of us like juniper", "the mezcal went down a storm 🔥", "does absinthe go off", "Hennessy comes in miniatures now.", "order more rye"]
routing_arts_desk_critic:
  instruction: "Which critic on the culture pages should see this?"
  language: en
  labels:
    "theatre":
      description: "plays and musicals"
      texts: ["Is this the Lear of the decade?", "Go and see the two-hander above the pub before it closes on Saturday", "£140 for the stalls and the lead was off, and the understudy had the script in his hand", "Sondheim revival is a joy from overture to curtain", "The Chekhov transfers to the West End in May.", "Our am-dram group has been putting on a panto in the same hall for sixty years with the same man as the dame, and we thought it might make a piece", "three hours of Beckett and no interval, cruel", "why do actors mumble now, couldnt hear a word from row M", "wept through the whole second act, thank you for the tip 🎭", "Cover more of the Fringe", "Previews delayed after revolve jams.", "play about Rothko, press night tues"]
    "visual art":
      description: "painting, sculpture and galleries"
      texts: ["Is this the last time so many Vermeers will hang together?", "Go and see the degree show before it comes down on Saturday", "£26 to look at the backs of heads and a corner of a Monet", "Hepworth retrospective is a joy from the first room to the last", "The Turner Prize shortlist is out in May.", "My late uncle left about four hundred canvases of the same gasworks in a lock-up and a dealer who's seen them has gone very quiet and serious", "a banana taped to a wall, give me strength", "why are the wall labels written in gibberish now", "stood in front of the Caravaggio for an hour, thank you for the tip", "Cover more printmaking", "Mural vanishes overnight from side of chip shop.", "Degas dancers in bronze, private view tues"]
    "books":
      description: "novels, poetry and publishing"
      texts: ["Is this the debut novel of the decade?", "Read the Korean one in translation before everyone else does", "900 pages and not one sentence an editor had been near", "Late poems are a joy from first line to last", "The Booker longlist is out in July.", "Our reading group has met monthly since 1979 and kept a ledger with marks out of ten for every title, and we thought it might make a piece", "another ghostwritten celebrity memoir, give me strength", "why has everyone stopped using quotation marks", "stayed up till 3 to finish it, thank you for the tip", "Cover more small presses", "Lost Brontë manuscript to be printed at last.", "new biography of Olivier, proofs attached"]
routing_music_shop_department:
  instruction: "Which department of the music shop is this for?"
  language: en
  labels:
    "Strings":
      description: "guitars, violins and their kin"
      texts: ["is a 3/4 cello right for a ten year old?", "Rehair the bow and fit a new bridge while it's in", "paid for a setup and the Tele STILL buzzes at the 5th fret", "the mandolin arrived and I can't put it down 😍", "The soundpost has fallen over.", "I've been playing a borrowed Strat for a year and want my own, but I'm left-handed and every shop has one, in black, at the back", "Rosin, dark, boxed", "pegs slip every five mins, cheap rubbish", "That luthier of yours is a wizard", "do u have capos for a 12 fret classical", "Her teacher says it's time for a full-size viola.", "send 2 sets of flatwounds"]
    "Wind & Brass":
      description: "instruments that are blown"
      texts: ["is a cornet easier than a trumpet for a ten year old?", "Repad the low keys and recork the neck while it's in", "paid for a service and the third valve STILL sticks", "the alto arrived and I can't put it down, sorry neighbours 😍", "The mouthpiece is jammed in.", "I played oboe at school thirty years ago and want to take it up again, but I've had two front teeth crowned since and wonder if that matters", "Harmon mute, copper", "seven duds in a box of ten reeds, daylight robbery", "You'd never know the euphonium had been sat on, wonderful job", "do u have slide grease", "Her teacher says it's time for an open-hole flute.", "send 30 descant recorders"]
    "Percussion":
      description: "instruments that are hit or shaken"
      texts: ["are mesh heads quiet enough for a flat?", "Reskin the djembe while it's in", "crash cracked after 2 gigs and you say that's my technique?!", "the cajon arrived and I can't get off it 😍", "The hi-hat clutch has lost its nut.", "Our school has been left some money and the head wants either a marimba or a pair of timpani, whichever will get through a normal door", "5A hickory, nylon tip", "double pedal squeaks louder than the kick, cheap rubbish", "That snare you picked out sounds huge on the record", "do u have brushes", "His teacher says it's time for a proper pair of tabla.", "send 12 tambourines and a cowbell"]
    "Keys":
      description: "pianos, organs and synthesizers"
      texts: ["does a beginner need all 88 weighted?", "Send the tuner to do the upright before Christmas", "second Nord in a row with a dead middle C. does nobody check them", "the Moog arrived and I haven't slept 😍", "The sustain pedal works backwards.", "We've been offered a baby grand for nothing but it's on a second floor and hasn't been touched since 1990, is it a gift or a curse", "X-stand, double braced, fits 61 note", "your movers gouged the Steinway's lid and drove off", "The Hammond sounds glorious with the Leslie fixed", "do u have a midi controller with aftertouch", "Her teacher says it's time for real hammers.", "order felts for the harpsichord jacks"]
routing_trade_press_sector:
  instruction: "Which trade magazine is this item for?"
  language: en
  labels:
    "shipping":
      description: "ships, ports and sea freight"
      texts: ["Box rates double as carriers go round the Cape", "Will methanol bunkers be available outside Rotterdam by 2028?", "Write about crews abandoned without wages, it's a scandal and you ignore it", "Record month at the terminal, 410,000 TEU, so proud of the team!", "Panama has cut daily transits again.", "We were charged nine days' demurrage for a container we weren't allowed to collect, and the line's answer was to send the invoice again in bold", "capesize market in the doldrums", "great piece on pilots' ladders, pinned it up in the mess", "who insures the shadow tankers?", "Get a quote from the harbour master about the dredging", "ballast water rules are a bureaucratic nightmare", "Yard delivers first of six car carriers."]
    "mining":
      description: "digging for metals and minerals"
      texts: ["Ore grades slide at ageing Chilean pit", "Will block caving work at that depth?", "Write about the tailings dam above our village, it's a scandal and you ignore it", "14 metres at 9 g/t from the very first hole, champagne in the core shed!", "The Pilbara sites are moving to driverless haul trucks.", "Two weeks on and one off was bad enough, but the new fly-in roster means I'll see my kids four days a month, and management call it flexibility", "spodumene glut deepens", "great piece on the shaft rescue, pinned it up in the lamp room", "who pays for rehabilitation once the seam's worked out?", "Get a quote from the geologist about the resource estimate", "heap leach permit delayed AGAIN", "Longwall restarts after methane scare."]
    "hospitality":
      description: "hotels, pubs and restaurants"
      texts: ["RevPAR back above pre-slump levels outside the capital", "Should we take card details for tables of six?", "Write about booking sites taking 18% of every room, it's a scandal and you ignore it", "We got our first star last night, whole brigade in tears!", "The tronc rules change in October.", "Twenty-two no-shows on Valentine's night, all confirmed by text that afternoon, and I had turned away regulars and bought the turbot", "wet-led pubs closing fastest", "great piece on night porters, pinned it up behind reception", "where have all the sous chefs gone?", "Get a quote from the GM about the 80-key refurb", "housekeeping agency rates are a joke now", "Boutique group drops minibars."]
    "construction":
      description: "building work"
      texts: ["Main contractor folds owing subbies 40m", "Will cross-laminated timber get past insurers above six storeys?", "Write about retentions never being paid, it's a scandal and you ignore it", "Topped out three weeks early with zero lost-time injuries, so proud of the team!", "Ready-mix goes up 8% in January.", "We had the crane booked, the road closed and twelve men stood about when the steel turned up drilled to the previous revision of the drawings", "brickies' day rates soar", "great piece on silica dust, pinned it up in the site cabin", "who signs off the temporary works?", "Get a quote from the QS about the hotel job's overrun", "snag list longer than the spec, shambles", "Piling begins on hospital wing."]
routing_government_department:
  instruction: "A member of parliament's office forwards mail to a ministry. Which one?"
  language: en
  labels:
    "Defence":
      description: "the armed forces"
      texts: ["Married quarters on the base are black with mould while my husband is deployed. Shame on you all", "why are we down to so few frigates?", "Vote against replacing the submarines.", "Dad's service medals finally came, he's ten feet tall. Thank you for chasing", "The regiment is due to leave the town in 2027.", "The jets now come over the farm at about two hundred feet three nights a week and I'd like to know who in the air force to talk to", "give the reservists proper kit", "six billion on an armoured car that deafens its crew!!", "cadet camp was the making of my lad"]
    "Education":
      description: "schools and colleges"
      texts: ["38 in my daughter's class and a different supply teacher every week. Shame on you all", "why must summer born kids start at just turned 4?", "Scrap the tests for seven year olds.", "The sixth form is staying open! Thank you for speaking up", "Our nearest secondary with a place is eleven miles away.", "I've taught physics for nineteen years and would like to know whether the retention bonus is really only for people who have just arrived", "fund more apprenticeships at the college", "fined for 2 days off in term time, outrageous", "breakfast club has transformed our mornings"]
    "Transport":
      description: "roads, rail and buses"
      texts: ["The 7.12 has been cancelled nine times this month and fares are going UP. Shame on you all", "when is the bypass actually starting?", "Bring back the hard shoulder.", "The station has a lift at last! Thank you for chasing", "The last bus from town leaves at 5.40.", "My son needs his licence for a job at the hospital and the earliest driving test within fifty miles is in seven months", "legalise e scooters or ban them, pick one", "bridge shut for 3 yrs now, a joke", "the 2 quid fare cap is brilliant, keep it"]
    "Health":
      description: "hospitals and doctors"
      texts: ["Mum lay on a trolley in a corridor for 31 hours. Shame on you all", "why is IVF funded in the next county but not here?", "Save our maternity unit.", "The new cystic fibrosis drug is approved and my girl can run. Thank you", "I have been on the list for a hip since last February.", "There isn't a dentist within forty miles taking patients and a man in our village has pulled out his own tooth with pliers", "lower the age for bowel screening", "4 hrs for an ambulance!!", "the new scanner centre was so quick, in and out"]
    "Environment":
      description: "nature, pollution and floods"
      texts: ["Dead fish for two miles below the outfall and not one prosecution. Shame on you all", "when does the bottle deposit scheme start?", "Ban the pesticide that's killing the bees.", "The beavers have had kits! Thank you for backing the release", "The flood wall stops fifty yards short of our street.", "The landfill behind the school smells so strongly that we keep the windows shut all summer, and the monitors have been broken since May", "stop the peat burning", "ancient woodland felled on a sunday so nobody could object!!", "beach got its blue flag back, lovely to see"]
routing_bookshop_shelf:
  instruction: "Which shelf is the customer talking about?"
  language: en
  labels:
    "Crime":
      description: "detectives and murders"
      texts: ["which Rebus should I start with?", "Order me the next one with the Sicilian inspector who eats a lot", "guessed the killer on page 30 and the alibi made no sense, waste of a tenner", "that locked room one you recommended!! never saw it coming", "I've finished all of Miss Marple.", "Looking for something for my aunt, she likes a body in a vicarage and a nice cup of tea but nothing with autopsies", "more nordic noir pls", "why is every detective a divorced drunk, so bored of it", "Chandler reissues look gorgeous"]
    "SF & Fantasy":
      description: "other worlds and futures"
      texts: ["which Discworld should I start with?", "Order me the sequel to the one with the spiders who build a civilisation", "book 3 of 7 and the wizard is STILL walking to the tower, waste of a tenner", "that generation ship one you recommended!! mind blown", "I've finished all of Le Guin.", "Looking for something for my nephew, he likes a map at the front and a magic system with rules but no kissing", "more cyberpunk pls", "why is every farm boy the chosen one, so bored of it", "Asimov reissues look gorgeous"]
    "Romance":
      description: "love stories"
      texts: ["got any fake dating with only one bed?", "Order me the next Bridgerton", "400 pages of slow burn and they DON'T end up together?? that's false advertising", "that grumpy lighthouse keeper one you recommended!! swooning", "I've finished all of Georgette Heyer.", "Looking for something for my mum, she likes a widow, a vineyard and a man with a past but the bedroom door firmly shut", "more enemies to lovers pls", "why is every hero a billionaire with a jaw, so bored of it", "Mills & Boon reissues look gorgeous"]
    "Self-help":
      description: "advice on living better"
      texts: ["anything on procrastination that's short?", "Order me the one about tiny habits everyone's on about", "a blog post about getting up at 5 padded out to 300 pages, waste of a tenner", "that boundaries one you recommended!! said no to my sister for the first time ever", "I've finished Dale Carnegie and still have no friends.", "Looking for something for a colleague who has lost all her confidence since the redundancy, with exercises but no manifesting", "more on overthinking pls", "why do they all have swear words in the title and tell you to journal", "the decluttering one changed my life honestly"]
    "Travel":
      description: "guides and accounts of journeys"
      texts: ["is there a newer Lonely Planet for Vietnam?", "Order me the one where he walks from Holland to Constantinople", "half the hostels in it shut years ago and the metro map's wrong, waste of a tenner", "that one about cycling to India you recommended!! pricing up panniers", "I've finished all of Theroux's train journeys.", "Looking for something pocket sized for three days in Lisbon, with walks and a fold-out map but not too many churches", "more phrasebooks pls", "why is it always a posh man being rude about foreigners on a boat", "Rough Guide to Peru was spot on"]
routing_pet_shop_animal:
  instruction: "Which animal's aisle does the message belong to?"
  language: en
  labels:
    "dog":
      description: "for dogs"
      texts: ["what size harness for a cockapoo?", "Send another 12kg of the large breed kibble", "'indestructible' lasted four minutes with our staffy", "she's stopped pulling on walks!! miracle lead", "He howls when we leave for work.", "We pick up a retired greyhound on Saturday and have been told he'll need a raised bowl, a muzzle and pyjamas, is the last one a joke", "poo bags x300", "the crate latch is useless, found him on the sofa covered in bin", "ball launcher = best tenner ever spent"]
    "cat":
      description: "for cats"
      texts: ["will the microchip flap keep next door's tom out?", "Send two more bags of the clumping", "60 quid scratching tower and she sleeps in the box it came in", "no hairballs for a month!! miracle paste", "He brings us a mouse most mornings.", "We pick up a Maine Coon on Saturday and have been told that a normal tray won't be anywhere near big enough", "feather wand refills", "you changed the jelly and now madam just licks it, hisses and walks off", "purring on the radiator hammock as I type 🥰"]
    "fish":
      description: "for aquariums and ponds"
      texts: ["how many neons in 60 litres?", "Send more filter floss and a nitrite kit", "heater stuck on overnight and cooked the lot. devastated and furious", "the corys have spawned!! live food did the trick", "The water has gone milky.", "We're away for ten days in August and the neighbour overfeeds, are those dissolving blocks any good or do they foul the tank", "koi pellets 5kg", "the plants you sold me were full of snails", "my betta loves his leaf hammock 🥰"]
    "bird":
      description: "for cage birds"
      texts: ["what bar spacing for a cockatiel?", "Send millet sprays and two cuttlebones", "our African grey had the 'escape proof' door open in a minute", "he's stopped plucking!! foraging toy did the trick", "She has laid an egg though she lives alone.", "I've read that non-stick pans give off something that can kill a budgie, and ours lives in the kitchen, so I'm after a stand for the other room", "rope perch, medium", "seed mix is 80% husk, and moths flew out", "canary is singing again 🥰"]
    "reptile":
      description: "for snakes, lizards and tortoises"
      texts: ["what UVB strength for a beardie?", "Send 10 frozen pinkies", "crickets arrived with the lid off. they are IN MY WALLS", "perfect shed in one piece!! moss hide did the trick", "The basking spot only reaches 29.", "Our Hermann's is due to hibernate for the first time and I'm nervous about the fridge method, do you sell a proper thermometer for it", "viv lock, sliding glass", "heat mat died in a week and my python's off his food", "gecko loves her cork tunnel 🥰"]
routing_classifieds_category_fine:
  instruction: "Pick the category for this post on a classifieds site."
  language: en
  labels:
    "Baby & Toddler":
      description: "gear for small children"
      texts: ["Bugaboo w/ carrycot and raincover, one wheel squeaks", "anyone got a next-to-me crib going? due in 3 wks", "Come and take this jumperoo before I hear that tune once more", "sold a 'new' steriliser with milk crust in it, vile", "Sling found a home with a lovely new mum, thanks all ❤️", "We have two stair gates and most of a pack of size 3s."]
    "Cycling":
      description: "bikes and their parts"
      texts: ["Brompton 6 speed, serviced in May", "will 700x38s fit this frame?", "Bring cash and ID if you want a test ride on the Trek", "chain and cassette both worn out and he swore they were new 😡", "picked up the turbo trainer, works a dream", "I have a spare pair of SPD pedals and some panniers."]
    "Furniture":
      description: "tables, seats, beds and storage"
      texts: ["Billy x2, white, already flat", "would the chesterfield go through a 76cm door?", "Bring two strong people, the dresser is solid oak and we're on the third floor", "drove an hour for an 'Ercol' that was chipboard", "the G Plan sideboard looks amazing in our hall 😍", "Our ottoman double is no longer needed."]
    "Power Tools":
      description: "drills, saws and the like"
      texts: ["Makita 18v combi, bare unit", "does the mitre saw come with a blade?", "Lend or sell me an SDS for the weekend, got a wall to chase", "grinder smoked the second I plugged it in, seller's blocked me", "that orbital sander did the whole floor, bargain", "My late father's router and biscuit jointer are in their cases."]
    "Camping":
      description: "tents and outdoor kit"
      texts: ["Vango 4 man, used at one festival, aired", "is the bag warm enough for Scotland in April?", "Take the lot, stove, pegs, roll mats, we are hotel people now", "'waterproof' flysheet, woke up in a puddle, thanks a bunch", "Trangia arrived, brewed up on a hilltop already ☕", "I have a spare groundsheet and some guy lines."]
    "Video Games":
      description: "consoles and games"
      texts: ["PS5 disc edition + 2 pads", "is the Zelda cart PAL or NTSC?", "Swap me your Elden Ring for my FIFA", "joycons drift so bad Mario walks off by himself, 'mint' my arse", "got a working Game Boy for a tenner, I'm 9 again 🥹", "My son has left for college and his Xbox hasn't."]
    "Photography":
      description: "cameras and lenses"
      texts: ["Canon 50mm 1.8, no fungus", "whats the shutter count?", "Send a sample shot at full aperture before I drive over", "light seals rotten, ruined 3 rolls of Portra", "the Manfrotto is rock steady, cheers", "An enlarger and developing trays came with the house."]
    "Jewellery":
      description: "rings, chains and gems"
      texts: ["9ct curb, 20 inch, hallmarked", "can the solitaire be resized to an L?", "Make me an offer on the engagement ring, long story", "'real pearls' and the coating peeled off", "wore the garnet drops on Saturday, so many compliments", "I have a Pandora with eleven charms that I never wear."]
    "Kitchen Appliances":
      description: "machines for cooking and keeping food"
      texts: ["Ninja dual drawer, used twice", "does the KitchenAid have its dough hook?", "Collect the chest freezer by Friday or it goes to the tip", "microwave sparks like bonfire night, how dare you sell that", "pulled my first decent shot on the Gaggia, delighted", "The breadmaker was a gift and we are gluten free."]
    "Car Parts":
      description: "spares for motor vehicles"
      texts: ["Mk7 Golf wing mirror, nearside, silver", "are the alloys 5x112?", "Bring your own spanners, the alternator's still on the engine", "sold me a clutch kit for the wrong year and wont refund", "headlight fitted and she passed the MOT 🎉", "I have a parcel shelf from a Yaris I no longer own."]
