# Written and labelled by a language model.
social_everyday_irony:
  instruction: "Is this post ironic?"
  language: en
  labels:
    "irony":
      description: "means the opposite of what it says, or points at an ironic twist"
      texts: ["love it when the smoke alarm battery picks 3am", "oh good, another password to remember", "4 hours sleep, feeling radiant #blessed", "Big thank you to my lecturers for getting together and putting all five deadlines on the same Friday, really thoughtful, saves me remembering different dates", "@user wow never heard that one before", "nothing says summer like hail", "because adding a lane has always fixed traffic", "my favourite part of the weekend is the work emails 😍", "the wellbeing seminar has been moved to our lunch break", "shocked, SHOCKED that the millionaire got off with a fine", "only 47th in the queue, practically there", "dentist then tax return. try not to be jealous", "toddler has kindly redecorated the hall"]
    "non_irony":
      description: "means what it says"
      texts: ["love it when the cat sleeps on my feet", "oh good, the chemist is still open", "4 hours sleep, feel like death #tired", "Big thank you to my lecturer for giving me an extra week when dad was ill, really thoughtful, I'd have dropped out otherwise", "@user wow never knew that, ta", "hail in june, hate this", "adding a lane wont fix the traffic", "my favourite part of the weekend is the market 😍", "the wellbeing seminar is in room 4 at ten", "genuinely angry that he got off with a fine", "47th in the queue, giving up", "dentist then tax return, what a rubbish day", "toddler drew me a horse and its going on the fridge"]
social_figurative_device:
  instruction: "Which device does the post use?"
  language: en
  labels:
    "sarcasm":
      description: "says the opposite of what is meant"
      texts: ["great parking mate, really, top work", "so glad i washed the car before the storm", "yes please do reply all, we're all fascinated", "What I really wanted after a twelve hour shift was to find that nobody had touched the dishes, so thank you family, you always know", "ah the soothing sound of next doors drum kit", "another price rise, how generous 🥰", "wow a whole 1% raise, ill try not to spend it at once", "solid defending there lads", "cold chips, my favourite", "sure, because that worked so well last time", "thrilled to be on a rail replacement bus", "love being left on read"]
    "hyperbole":
      description: "wild exaggeration"
      texts: ["had to park in a different time zone", "it has been raining for nine hundred years", "ive got a billion unread emails", "If I have to wash one more plate my arms will detach, crawl out of the door and start a new life, there is a stack in there visible from space", "next doors sneeze just registered on the richter scale", "a coffee costs a kidney now", "would sell my entire family for a nap 😭", "my nan could outrun that defence and she's been dead since 04", "so hungry i could eat the table", "told him a million times", "grew a full beard waiting for this bus", "she took 3 to 5 business decades to text back"]
    "understatement":
      description: "plays down something big"
      texts: ["car's in the canal. not ideal", "bit damp out (the shed just floated past)", "emailed the salary sheet to all 4000 staff, have had better mornings", "Came home to find the kitchen ceiling lying on the kitchen floor with the bath on top of it, so that's a slight change to the evening's plans", "next door's on fire, somewhat distracting", "rent's doubled which is a tad inconvenient", "won the jackpot. quite pleased", "9-0. room for improvement", "ate the hottest chilli on earth, it has a little warmth to it", "leg's broken in 3 places, smarts a bit", "minus 38 today, might take a cardigan", "she left me at the altar so the day dipped slightly"]
    "literal":
      description: "plain statement"
      texts: ["parked on level 3, remind me", "been raining since about noon", "62 unread emails after a week off, not too bad", "Got in from a twelve hour shift and the dishes weren't done, so I had a word, and the kids are doing them now while I have a bath", "next doors drums are really annoying", "coffee's gone up 30p", "got a 4% raise, happy with that", "lost 2-0, defended badly", "chips were cold so i sent them back", "sprained my wrist, hurts a lot", "bus is 10 min late", "she hasnt replied yet 😕"]
social_joke_style:
  instruction: "What kind of humour is this post?"
  language: en
  labels:
    "wordplay":
      description: "a pun"
      texts: ["quit my job at the bakery, couldnt see myself rising to the roll", "my boiler and i have split up. needed to vent", "the cheese shop closing is a grate loss", "Been dating a surveyor for a month and I think it's going well, although she does keep saying we need to establish some boundaries", "gym for shellfish. mostly mussels", "my cat's memoir is a tail of two settees", "bought a cheap thesaurus holder. no words for how shelfish the seller was", "train drivers strike? thats a loco motive", "dentist of the year and all he got was a filling of pride 🦷"]
    "self-deprecating":
      description: "the writer makes fun of themselves"
      texts: ["my boss called me a self starter and we both had a good laugh", "i have the body of a much older sofa", "my cooking has been described as 'brave'", "Went on a date and she asked where I see myself in five years, and I had to admit I'd been quite surprised to see myself there that evening, with matching shoes", "joined a gym so now im disappointing people in two buildings", "even my cat thinks i could do better and he eats moths", "not the family failure, just the control group", "missed the train by being exactly who i am", "im what happens when a gifted child doesnt pan out ✨"]
    "observational":
      description: "points out something that everybody does"
      texts: ["every meeting ends with 6 adults waving at a laptop like its a ship leaving", "why do we all turn the radio down to see better when parking", "no one has ever measured the right amount of spaghetti", "There's a little run people do at a crossing when a car lets them go, which is exactly the same speed as walking but with more elbows", "every gym has one old man who just lives in the changing room", "dog owners know 40 dogs by name and zero humans", "each home has a bag full of other bags and nobody knows the plan", "the way everyone stands up the second the plane lands, to be bent over sooner", "dentists wait til both hands are in to ask about your holiday"]
    "absurd":
      description: "surreal nonsense"
      texts: ["cant come to work, ive been promoted to fog", "the moon owes me eleven dollars", "replaced my blood with soup. the spoons have begun to gather", "A horse in a lanyard came to the door and said my trial of Tuesdays had expired, so now we go straight from Monday to a sort of corridor", "leg day. grew four more", "my cat has been ordained and is refusing to marry the toaster", "just buried a lasagne so future lasagnes have an ancestor", "this train terminates at the concept of beige", "BREAKING: local bees form one large bee 🐝"]
    "political satire":
      description: "mocks the powerful"
      texts: ["minister vows to find out who has been running the country for his last 12 years in office", "govt to solve poverty by renaming it", "senator's thoughts and prayers now available to donors 24 hrs early", "The inquiry into the delayed inquiry has concluded that lessons will be learned, at a date to be set by a further inquiry chaired by the accused's godfather", "oil firm pledges net zero apologies by 2050", "council unveils pothole heritage trail", "opposition promises the same thing but with a sad face", "parliament votes itself a raise for the stress of freezing your pay", "president pardons self, thanks self for courage"]
    "not a joke":
      description: "a serious post"
      texts: ["quit my job at the bakery, the 4am starts were making me ill", "boiler engineer is due at 2", "tried a new dal recipe, needs more salt", "Went on a date last night and it was nice enough, but I don't think we want the same things so I'm going to message her today and say so", "gym's quieter after 8 if that helps", "cat's back from the vet, on tablets for a week", "saw a comedian last night, very funny", "trains are off between here and the coast", "minister resigns over expenses report"]
social_trying_to_be_funny:
  instruction: "Is the writer trying to be funny?"
  language: en
  labels:
    "humor":
      description: "meant as a joke"
      texts: ["my 4yo asked if i was alive when dinosaurs were and anyway she lives outside now", "doctor: do you exercise? me: restraint, mostly", "marriage is just shouting WHAT from different rooms til one of you is right", "I've started saying 'as per the prophecy' instead of 'as per my last email' and honestly response times have never been better", "my savings account is more of a savings anecdote", "bought a plant so something else in this flat could slowly give up", "RIP to the spinach i bought with such confidence", "sleep tip: dont have twins", "airport security took my yoghurt so i assume the skies are safe now", "ran 5k today. well, the tap did, i left it on", "wifi went down so i met my family. seem nice enough, bit clingy", "please respect my privacy at this difficult time (got a fringe)"]
    "no humor":
      description: "meant seriously"
      texts: ["my 4yo is really into dinosaurs, any museum tips for half term", "doctor says i need to exercise more so starting with walks", "marriage takes work and we nearly didnt make it. glad we got help", "I've started putting the deadline in the subject line instead of at the bottom of the email and honestly response times have never been better", "try to keep 3 months of expenses in savings if you can", "bought a plant for the kitchen windowsill", "RIP Mr Adeyemi, best teacher i ever had", "sleep tip: same wake up time every day", "liquids rule still applies at terminal 1 btw", "ran 5k today, 34 mins, slowly getting there", "lol yeah ill be there at 7", "its not funny when people joke about stammers, it stays with you"]
social_shared_headline_satire:
  instruction: "Someone shared this headline. Is it from a satire site or a straight news site?"
  language: en
  labels:
    "satire":
      description: "a spoof"
      texts: ["Man Who Read Half Of Article Ready To Take Questions", "nation's dads announce plan to leave at 5am to beat traffic", "Report: Meeting Could Have Been Nothing At All", "Landlord heartbroken to learn that rent he personally raised has gone up, says there was nothing anyone could have done", "New Phone Features Slightly Different Rectangle", "study finds 9 in 10 studies just wanted the grant", "Dog cleared of all charges by inquiry led by dog", "Woman Finally Relaxed Enough On Last Day Of Vacation To Dread Going Home", "rail firm apologises after train accidentally arrives", "Billionaire Urges Young People To Work Hard And Be His Son", "Striker vows to give 110%, audited", "glacier told to be more resilient"]
    "real news":
      description: "straight reporting, even if odd"
      texts: ["Man Rescued After Six Hours Stuck In Chimney", "drivers warned of 5am closures on ring road", "Report: Office Vacancy Hits 19% Downtown", "Landlord fined 14,000 after inspectors find eleven tenants in three-bedroom house with no working smoke alarms", "New Phone Delayed Over Battery Supply", "study links short sleep to higher blood pressure", "Escaped emu halts school sports day", "Woman Reunited With Ring Found On Carrot 12 Years Later", "rail firm apologises after passengers stranded overnight", "Billionaire Sells Stake In Shipping Group", "Striker out for six weeks with ankle injury", "thieves take 22 tonnes of cheese from warehouse"]
social_reply_sarcasm_in_context:
  instruction: "A post, then a reply. Is the reply sarcastic?"
  language: en
  labels:
    "SARCASM":
      description: "the reply does not mean what it says"
      texts: ["I microwaved my phone to dry it out [SEP] genius move", "Company is replacing the bonus with a pizza party [SEP] wow they really value you", "have you tried just not being anxious [SEP] omg thank you, cured", "Tickets are only $480 before fees [SEP] What a bargain, I'll take six and bring the neighbours", "he's cheated on his last 3 girlfriends but says im different [SEP] well that all sounds very promising", "Patch notes: fixed a typo in the credits. Crash on launch still under investigation [SEP] glad they've got their priorities straight", "my uncle says the moon is a projection, he saw a video [SEP] Hard to argue with research like that", "Bus lane opens four years late and is 80 metres long [SEP] a proud day for the city", "I read one book on it so I think I know more than my surgeon [SEP] you should offer to do the operation yourself, save everyone time", "forecast says sleet all week for our camping trip [SEP] perfect", "lost 6-0 again, manager says he saw positives [SEP] give that man a new contract", "I put the spoiler in the title so people know what to avoid [SEP] so considerate of you"]
    "NOT_SARCASM":
      description: "the reply is sincere"
      texts: ["I put a tracker in my suitcase and found it in ten minutes [SEP] genius move", "Company paid my full salary through 8 months of chemo [SEP] wow they really value you", "have you tried holding the reset button for 10 secs [SEP] omg thank you, fixed", "Tickets are $480 before fees [SEP] That's ridiculous, I'm not paying that and I doubt they'll sell out", "3rd date and he remembered my exam and brought snacks [SEP] well that all sounds very promising", "Patch notes: crash on launch fixed, new skins postponed [SEP] glad they've got their priorities straight", "my uncle says the moon is a projection, he saw a video [SEP] Mine went the same way. Arguing made it worse, sorry", "New children's hospital opens early and under budget [SEP] a proud day for the city", "I read one book on it so I think I know more than my surgeon [SEP] you dont. please write your questions down and ask her", "forecast says sleet all week for our camping trip [SEP] oh no, can you rebook", "lost 6-0 again, manager says he saw positives [SEP] he has to go", "I tagged all the spoilers so new readers can join in [SEP] so considerate of you"]
social_rumour_status:
  instruction: "How does the post present the story that it mentions?"
  language: en
  labels:
    "unverified":
      description: "passes it on as hearsay"
      texts: ["hearing the factory's closing?? anyone know", "apparently the singer's walked off the tour, grain of salt", "Unconfirmed reports of a big cat near the reservoir", "My sister's friend does the cleaning at the council and she reckons they're going to start charging for the beach car park from April, don't quote me", "word is he's having a medical tomorrow 👀", "people saying school's shut monday, nothing on the website yet", "big if true: sequel cancelled", "someone on the other group said the tap water's not safe", "bridge might be closed, seen 2 posts but no pics", "supposedly those two split up months ago", "anon leak claims the new console is 599", "loads of police by the mall, some say a robbery some say a drill"]
    "confirmed":
      description: "says that it has been established as true"
      texts: ["its official, factory shuts in june. we all got the letter today", "band just put out a statement, she HAS left the tour", "Zoo confirms lynx escaped and is near the reservoir", "Didn't believe it either so I looked up the council minutes and there it is on page 14, beach parking two pounds an hour from April, voted through", "done deal, he's holding the shirt on the club site", "head has emailed, no school monday", "the leak was right, studio announced the cancellation an hour ago", "water company has issued a boil notice, this one's real", "at the bridge now, its shut, barriers and everything", "they both posted it themselves so yes, split", "599, straight from the keynote", "Police say two arrested after robbery at the mall"]
    "debunked":
      description: "says that it is false"
      texts: ["factory is NOT closing, that letter is from a different firm in 2017", "she's literally on stage in front of me so no she hasnt quit", "the reservoir 'panther' was a large cat called Kevin", "Rang the council about the beach parking thing everybody's sharing. No such plan, never has been, the screenshot started as an April fool. Please stop forwarding it", "that medical pic is photoshopped, count the fingers", "school open as normal, the email was a year 9 prank", "director says filming starts in may, so much for cancelled", "water tested fine, ignore the voice note going round", "just drove over the 'collapsed' bridge 🙄", "the split story came from a parody account", "price leak was made up, guy admitted it", "Police: no robbery at the mall, it was a scheduled exercise"]
social_quake_witness:
  instruction: "How does the writer know about the earthquake?"
  language: en
  labels:
    "direct eyewitness":
      description: "felt or saw it themselves"
      texts: ["whole building just swayed wtf", "thought the cat was under the bed. cat was not under the bed", "EARTHQUAKE", "We're all out in the street in pyjamas. Kitchen is broken glass from end to end and there's a crack over the door I can get my hand in, but everyone's ok", "lamp still swinging, heart going like mad", "anyone else feel that?? eastside", "another aftershock, smaller, under the desk again", "news says 5.1 but it felt way bigger on the 14th floor", "water sloshed right out of our fish tank", "was mid haircut. we both ran. i have half a haircut", "heard it before i felt it, like a truck", "can see dust rising over the old town from my roof"]
    "via family or friends":
      description: "heard from someone they know who was there"
      texts: ["mum just rang, all her plates are smashed but shes fine", "my brother's there for work and says the hotel was rocking", "cousin texted: no power, sleeping in the car", "Finally got through to my in-laws after three hours. They were at the market when it hit and had to hold on to a railing, the church tower's down apparently", "coworker in our other office dived under her desk mid call, says it lasted 20 secs", "bestie slept through the entire thing lol, her roommate told her", "dad says its the worst he's felt in 60 yrs there", "daughter's school evacuated, she messaged from the field. im 2000 miles away and useless", "friend sent me a pic of her street, bricks everywhere", "aunt's ok!! chimney isnt", "my old neighbour tells me our former house has a wall down", "husband's on a rig out there, he said they barely noticed"]
    "from the media":
      description: "repeats news or official sources"
      texts: ["M5.8, depth 12km, 40km NW of the city per the survey", "BREAKING: strong quake hits coast, no tsunami warning example.com/live", "tv saying 14 injured", "According to the governor's briefing about 30,000 homes are without power, the airport is closed for inspection and schools won't open before Thursday", "just saw the supermarket cctv on the news, wow", "upgraded to 6.0", "RT @user: Rail services suspended after tremor", "radio says its the biggest there since 1987", "front pages this morning are all that one clock tower", "seismologist on the podcast expects aftershocks for weeks", "woke up to the alert from my news app, reading about it now, those poor people", "Officials: dam inspected, no damage found"]
    "no actual quake":
      description: "not about a real current earthquake"
      texts: ["that result is a political earthquake", "upstairs neighbour walks like a 6.5", "earthquake drill at 10 tomorrow, dont panic", "Watched that disaster film where the whole coast falls into the sea and the hero outruns a fault line in a pickup. Terrible. Loved it", "geography hw is on tectonic plates 😴", "bass was shaking the whole building last night, what a set", "making earthquake cake, recipe below", "is quake insurance worth it, never had one here", "my stomach just rumbled so loud", "use Tremor on the second boss, hes weak to ground", "still shaking from that interview", "ought to bolt the bookcase to the wall one of these days"]
social_real_emergency:
  instruction: "Does the post report a real emergency?"
  language: en
  labels:
    "1":
      description: "a real accident, fire or disaster"
      texts: ["warehouse on dock rd is on fire, smoke over the whole estate, shut your windows", "3 car pile up by junction 9, air ambulance landing", "river's in the house", "We've been told to evacuate, flames are on the ridge behind the school. Got the dog and the photos, heading to my sister's, will update when I can", "Landslide buries road, two missing example.com/n4", "roof just came off the barn, this wind is no joke #storm", "explosion at the grain silo?? windows blew in on our street", "train derailed outside town, ppl climbing out", "lifeboat launched for capsized dinghy off the point", "so much for date night, restaurant kitchen caught fire and we're all on the pavement w 4 engines", "scaffolding collapsed on high st, someone's under it", "tornado on the ground near the fairgrounds TAKE COVER"]
    "0":
      description: "figurative, fictional or no emergency"
      texts: ["this album is on fire start to finish", "that interview was a 3 car pile up", "drowning in laundry send help", "Evacuate the group chat, she's found out who ate the birthday cake and there will be no survivors. Tell my family I loved them", "Incumbent wins by landslide example.com/n5", "my hair is a natural disaster today #storm", "mentions have exploded lol", "diet derailed by a croissant", "lifeboat station open day sunday, bbq and face paint", "the bit where the ship sinks still gets me, 10th rewatch", "collapsed on the sofa and im not moving", "fire alarm test at 11 as usual"]
social_misleading_post_tactic:
  instruction: "Which warning sign of misinformation does this post show, if any?"
  language: en
  labels:
    "conspiracy":
      description: "claims a secret plot"
      texts: ["the roadworks are a cover, ask yourself what theyre really burying", "funny how the fire happened the day before the audit. all planned", "they dont want you to know and the papers are in on it", "The egg shortage was arranged. Same six families own the farms, the shops and the so called fact checkers, and the lack of evidence shows how good they are", "league decided the winner in august, its all scripted", "new lampposts = listening devices. wake up", "inventor of the everlasting battery 'retired'. sure he did", "weather service is hiding the real numbers on orders from above", "nothing is a coincidence, connect the dots 👁️"]
    "fake authority":
      description: "leans on a vague or unqualified expert"
      texts: ["a top doctor says never drink water after melon", "Scientists have proven plants can read", "from a friend high up at a space agency: unplug everything tonight", "Professor Lund, who has a doctorate in medieval music and is therefore no fool, has examined the bridge from photos and says the engineers are wrong", "an ivy league expert confirms onions in socks work", "my yoga teacher, who basically studied medicine, says sunscreen is pointless", "leading lawyers agree posting this notice protects your photos", "9 out of 10 specialists (names withheld) back this bracelet", "a nobel winner once said wifi wilts lettuce so"]
    "fearmongering":
      description: "whips up panic"
      texts: ["YOUR CHILDREN ARE NOT SAFE TONIGHT", "shelves will be EMPTY by friday, fill your car NOW 🚨", "this thing in your kitchen is slowly killing your whole family", "If you see a leaflet on your windscreen DO NOT TOUCH IT, run, you could be next, it's happening everywhere and no town will be spared, warn everyone you love", "your savings will be worth NOTHING by christmas. be terrified", "deadly spiders are pouring into every home!!!", "total blackout coming, millions wont make it", "one sip could be your last ⚠️⚠️", "lock your doors. its already too late for the next town"]
    "single anecdote":
      description: "draws a general conclusion from one case"
      texts: ["grandad smoked til 96 so it cant be that bad", "snowed here in april, so much for warming", "my mate walked away from a crash with no belt on, theyre useless", "I ate nothing but grapefruit for a week and my cold went away, which just proves that nobody needs to be buying medicine at all", "know one guy on benefits with a new tv, theyre all loaded", "cousins electric car broke down. they dont work", "i never revised and got an A, revision is a myth", "our dog eats grapes and hes fine so thats nonsense", "nobody on my street got burgled this yr, crime is clearly zero"]
    "us versus them":
      description: "splits people into a good camp and an enemy camp"
      texts: ["city people hate you and everything you stand for", "you're either with the drivers or with the enemy", "real parents vs the traitors on the school board. pick a side", "There are two kinds of people in this country now, decent folk who work and the other lot who sneer at us, and there's no talking to them or living beside them", "if your friend votes for them they are not your friend", "north of the river has always been against us", "anyone still shopping there is one of THEM", "no neutrals in this fight. patriots here, sellouts there", "their side doesnt love their kids like we do"]
    "no red flag":
      description: "measured or properly sourced"
      texts: ["roadworks are for a gas main, schedule's on the council site", "cause of the fire not known yet, investigators report next month", "small study (n=40) so dont read much into it", "Egg supply is down about 8% after bird flu culls according to the farm ministry's monthly figures, linked below. Shops expect it to ease by spring", "worked for me but thats one person, ask your pharmacist", "recall covers batch 2291 only, return for a refund example.com/recall", "correction: i said 15 earlier, its 12", "burglary up 3% on last year, still below 2019 per police stats", "both campaigns have published costings, worth reading each"]
social_illness_mention:
  instruction: "How is the illness mentioned in this post?"
  language: en
  labels:
    "self_report":
      description: "the writer has or had it"
      texts: ["day 4 of flu and ive watched everything", "migraine. lights off. bye", "two lines on the test, there goes the weekend", "A year ago today I had a heart attack in a garden centre at 44. Three stents later I walked up a proper hill this morning and had a little cry at the top", "my asthma hates this cold air", "39.4 fever and still got asked if i can join the call", "finally have a name for it: coeliac. bye bread", "caught the kids' stomach bug, of course i did", "this cough is on week five 😷", "depression's been loud lately, being gentle with myself", "insomnia club, 4th night, who's up", "covered in hives, turns out im allergic to the new detergent"]
    "other_person":
      description: "somebody else in particular has it"
      texts: ["husband has flu and is dictating his will", "covering for a coworker whos off with migraine", "both twins tested positive, send snacks", "Dad had a heart attack on Sunday. He's stable and already complaining about the food, which we're taking as a good sign, I'll pass on all your messages", "my son's asthma has me up listening at his door", "baby's fever finally broke", "baking for a coeliac friend, is cornflour ok", "half our back four has a stomach bug", "guy next to me on this flight has a horrible cough 😷", "so brave of the singer to talk about her depression", "mum's insomnia means i get texts at 4am", "get well soon @user, shingles is no joke"]
    "general":
      description: "news, research or awareness"
      texts: ["Flu admissions up 18% this week", "new migraine drug approved for adults example.com/m", "free test kits at the library while stocks last", "Heart attacks can look different in women: jaw pain, nausea, sudden exhaustion. Learn the signs and don't wait to call, minutes matter #HeartMonth", "air pollution linked to childhood asthma in 10 city study", "what counts as a fever, 37.5 or 38? for a quiz", "about 1 in 100 people are coeliac", "hand gel doesnt kill the winter vomiting bug, use soap", "lecture today was on the history of whooping cough", "running 10k for depression research, link below", "podcast ep 41: the science of insomnia", "measles cases at 20 year high, says agency"]
    "figurative":
      description: "a figure of speech"
      texts: ["cup fever has hit this town", "this spreadsheet is a migraine with gridlines", "his laugh is so contagious", "Nearly had a heart attack when I saw the vet bill, then a second one when I realised that was only the estimate for looking at him", "im allergic to mornings", "baby fever is real, just held my niece", "that outfit is giving me a stroke", "caught the travel bug bad ✈️", "cough cough some of us did say so", "post concert depression hitting hard lol take me back", "corruption is a cancer on this city", "the ref has selective amnesia"]
social_flood_group_need:
  instruction: "What does this post in a flood mutual-aid group ask for?"
  language: en
  labels:
    "rescue":
      description: "getting trapped people out"
      texts: ["4 of us in the loft, water still rising, need a boat", "man on his van roof by the ford PLEASE someone", "cant get through to emergency line. my neighbours are stuck upstairs at the end cottage and the stairs have gone, current too strong to wade", "we cant get out, door wont open against the water", "SOS care home ground floor filling, 11 residents", "anyone with a kayak near mill st, family waving from window"]
    "food_water":
      description: "something to eat or drink"
      texts: ["taps running brown, any bottled going?", "nothing in the house since tues, 3 kids", "We're dry and safe up at the flats but the shop's gone and there's about forty of us down to crackers. Tins, bread, anything that doesn't need cooking", "baby formula stage 1 urgently", "is anyone doing hot meals tonight", "wheres the drinking tanker parked today"]
    "shelter":
      description: "somewhere to stay"
      texts: ["rest centre's full, anywhere for 2 adults tonight", "slept in the car again, any spare room", "House won't be liveable for months and the hotel wants us out Friday. Looking for a caravan or annexe, we're quiet, non smoking, will pay what we can", "need a sofa for one night 🙏", "is the church hall still taking people", "where do we go, we've nowhere"]
    "medical":
      description: "medicine or care"
      texts: ["insulin was in the fridge thats now underwater", "is there a nurse nearby, cut my leg wading and its gone red and hot", "Dad is due dialysis tomorrow and has missed one already, he's getting puffy and confused, who do we speak to", "blue inhaler anyone?? left mine", "out of my heart tablets, chemist shut", "38 wks and getting pains, any midwife this side of the river"]
    "missing_person":
      description: "news of someone who cannot be reached"
      texts: ["has anyone seen my uncle, 70s, green coat, not heard since monday", "her phone's been off 2 days, lives by the lock. any news", "Trying to find my son, 19, he left work at the depot about ten last night on foot and never got home. Not on the list at either centre. Photo below", "does anybody know if the couple at the old forge got out", "still no word from grandad", "looking for my colleague, tall, red bike, pls ask around"]
    "animals":
      description: "help with pets or livestock"
      texts: ["need a trailer for 2 ponies, field going under", "tabby bolted when we evacuated, check your sheds", "Can anybody foster a big soft old labrador for a few weeks, the place they've put us won't have dogs and I can't bear to use kennels", "hay wanted, ours is soaked, 60 ewes", "spare rabbit hutch anyone 🐇", "high ground for 12 hens?"]
    "cleanup":
      description: "hands and tools for clearing up"
      texts: ["need strong backs to drag carpets out sat", "anyone lend a pump or dehumidifier", "Water's gone down and left four inches of stinking silt through the whole shop. If you've a shovel and a spare hour we'll be there from eight", "skip wanted, whole street would share", "pressure washer going spare?", "bin bags gloves bleach, running out of all 3"]
    "power_and_phones":
      description: "electricity or a connection"
      texts: ["where can i charge a phone, on 4%", "generator to borrow? freezer's thawing", "No electric since Sunday on our side and the mast must be down too as I've had to walk up the hill to send this. Any word when it's back on", "power banks needed at the hall 🔋", "anyone got working wifi i could use for an hour", "need a sparky to get the fuse board back on"]
    "road_info":
      description: "which routes are open"
      texts: ["is the bypass passable in a small car", "bridge open yet??", "Need to get to work in town for six tomorrow, normally go by the low road. Has anyone been through today or should I go right round by the quarry", "are buses getting past the roundabout", "how deep is it under the railway arch", "any way in from the north side"]
    "no request":
      description: "asks for nothing"
      texts: ["we're all safe, thanks for checking", "this town is amazing ❤️", "Never seen it this high in fifty years here. Took these from the church tower about seven this morning, you can just make out the cricket pavilion", "thinking of you all from overseas", "dog's been found, he was at the pub", "river down 30cm overnight"]
