# Written and labelled by a language model.
form_sentence_acceptability:
  instruction: "Is this a grammatical sentence of English?"
  language: en
  labels:
    "acceptable":
      description: "a native speaker could say it, however odd the content"
      texts: ["Who did you say was bringing the ladder?", "The more he explained, the less we followed.", "There seem to be two keys missing.", "The woman whose dog I was telling you about has moved to Hull, and so has her sister.", "My toaster resents me.", "She talked him into selling.", "Never have I seen such a queue.", "What the report doesn't say is who paid.", "Dan has been to Peru but I haven't.", "The parcel I thought had been stolen turned up under the hedge three weeks later.", "These shirts iron easily.", "It's them you should be apologising to."]
    "unacceptable":
      description: "it breaks the grammar of English"
      texts: ["Who did you meet Sara and at the station?", "The more he ate, the fat he got than.", "There seems that the train is late.", "The man who I borrowed his drill last summer have never asked for back it.", "She put the milk.", "Himself blamed Tom.", "Never I have been so cold.", "He explained me the rules.", "Kim might can to come later.", "The letters that the new clerk in the upstairs office sorted yesterday was arrived by van.", "We enjoyed to swim.", "That's a too much heavy box."]
form_encyclopedia_wording:
  instruction: "Is this encyclopedia sentence worded neutrally, or does it carry the writer's opinion?"
  language: en
  labels:
    "neutral":
      description: "reports facts, or attributes opinions to others"
      texts: ["The band released four albums between 1994 and 2003.", "Critics at the time called the building 'an eyesore'.", "The crash killed 31 people and led to the airline's closure.", "Supporters say the law cut waiting times, while the nurses' union attributes the fall to a change in how they were counted.", "He was convicted of fraud in 2008.", "The village has a pub, a primary school and a 12th-century church.", "She won the Best Newcomer award twice, owing to a rule change.", "The company stated that it had been unaware of the leak.", "In a 2015 readers' poll it was voted the greatest game of the decade.", "The general ordered a withdrawal on 4 May.", "The breed is prone to hip problems (see Health).", "Rovers were relegated after losing their last nine matches, a club record."]
    "biased":
      description: "the wording takes a side"
      texts: ["The band released four criminally underrated albums.", "Sadly, the building was pulled down in 1971.", "The so-called experts on the inquiry blamed the pilot.", "The law, rammed through in a single night in March 2011, transferred control of 14 hospitals to regional boards.", "He finally got what he deserved in 2008.", "Nestled in glorious countryside, the village has a pub and a school.", "She is a visionary who has directed six films.", "The company conveniently claims to have been unaware of the leak.", "It is obviously the best entry in the series and sold 2 million copies.", "The general's cowardly withdrawal began on 4 May.", "The breed makes a wonderful pet (see Temperament).", "Rovers were robbed of promotion by a penalty in the last minute of the 1998 play-off."]
form_passive_voice:
  instruction: "Does the text use the passive voice?"
  language: en
  labels:
    "passive":
      description: "has at least one passive verb"
      texts: ["my bike got nicked outside lidl", "Samples were spun for 10 min and stored at -80.", "Mistakes were made.", "We turned up at six like the email said, only to be told that the gig had sold out in the morning", "Your request is being looked into", "Three rescued from flooded quarry", "i hate being interrupted", "The bridge will have been repainted by June.", "Dogs must be carried on the escalator", "She was given a week to clear her desk, which honestly is more than most get at that place.", "has the cat been fed??", "Nobody likes the logo that was picked"]
    "active":
      description: "has no passive verb"
      texts: ["someone nicked my helmet too", "We have been measuring the samples since March.", "An error occurred.", "The train was sitting outside Crewe for an hour and by the time it moved I had missed the last connection", "Your parcel has arrived", "Prices rose by 4%", "i got really hungry by the lake", "The council will have finished the bridge by June.", "There was a loud bang", "She has been a manager here for nine years, which is longer than anybody expected, herself included.", "has the cat eaten??", "The vase broke during the move"]
form_query_well_formed:
  instruction: "Is the search query a complete, correctly written question?"
  language: en
  labels:
    "well-formed":
      description: "a grammatical, explicit question without spelling errors"
      texts: ["How deep should tulip bulbs be planted ?", "Why do cats purr ?", "what is the boiling point of ethanol?", "Can a landlord keep the deposit if the tenant leaves before the end of a fixed term ?", "Who invented the zip ?", "where is the fuse box on a 2009 hatchback?", "Is basalt magnetic ?", "How many players are on a netball team ?", "what does a notary do", "Which vaccines does a puppy need before it can go outside ?", "When did Norway become independent ?", "Do I need a visa to change planes in Doha?"]
    "ill-formed":
      description: "keywords, a fragment, a statement, or a question with errors"
      texts: ["How deep potato should planted ?", "Why dogs is howl ?", "boiling point acetone?", "Landlord is keep my deposit and i was left early what can do about it the law ?", "Who invent of the telephone ?", "where is teh oil filtre on a 2011 van?", "Granite is a ?", "How much players in rugby team ?", "tell me about solicitors", "What are the what a kitten needs before going outside ?", "When Finland independent ?", "Visa for transit Dubai need or not?"]
form_verb_aspect:
  instruction: "Which form does the main verb take?"
  language: en
  labels:
    "simple":
      description: "plain present, past or future"
      texts: ["the 42 never comes on time", "We painted the hall on Sunday.", "I love swimming", "After a lot of shouting and one very long phone call to head office, they refunded the lot.", "She has three kids and a boring job", "Prices will rise in April.", "did u lock up", "The meeting was exhausting.", "nobody told me 🙃", "Water expands on freezing", "He trains at the gym by the ring road most mornings before work", "It rained."]
    "progressive":
      description: "be + -ing"
      texts: ["the bus is just sitting here", "We were painting the hall until midnight.", "I'm loving this weather", "After a lot of back and forth with the insurers and the garage, they're finally sending someone on Tuesday.", "She's having twins", "This time tomorrow I'll be lying on a beach.", "are u coming", "Sales are falling in every region but one.", "nobody was listening 🙃", "Your dog is eating my sandwich", "He's training for some ridiculous 100 mile thing in Wales", "It's snowing."]
    "perfect":
      description: "have + past participle"
      texts: ["the bus has broken down again", "We had painted the whole hall by lunch.", "I've never liked camping", "Despite three reminders and a fairly stiff letter from our solicitor, they still haven't paid.", "She's had the baby!!", "By May I will have finished the course.", "have u seen my charger", "Rents have doubled since 2015.", "nobody had thought of parking 🙃", "Someone's eaten my yoghurt", "He has been to every away game this season, even the Tuesday ones", "It's stopped."]
    "perfect progressive":
      description: "have been + -ing"
      texts: ["ive been waiting for this bus since 8", "We'd been painting for hours by then.", "I've been meaning to call", "Ever since the update in March, the app has been logging me out about twice a day for no reason.", "She's been seeing a physio", "In June he'll have been working here 30 years.", "have u been crying", "Costs have been creeping up.", "nobody's been watering it 🙃", "Who's been using my mug", "They had been living in a caravan behind her parents' place", "It's been pouring."]
form_negation_kind:
  instruction: "How, if at all, is negation expressed?"
  language: en
  labels:
    "explicit":
      description: "one negative word such as not, no or never"
      texts: ["it doesnt fit", "No fracture is seen on the lateral view.", "We never got the email", "Drove all the way out to the retail park on my one day off and the sale hadn't even started", "nobody came", "The results did not replicate in the second cohort.", "There's nothing in the fridge", "cant sleep again 😩", "Neither key opens the shed.", "I would not stay here again, lovely as the view was", "None of the lifts work", "Refunds cannot be given after 30 days."]
    "affix only":
      description: "only a prefix or suffix such as un-, in- or -less"
      texts: ["totally unusable", "The scan was inconclusive.", "Staff were impolite and slow", "Spent the whole weekend putting up shelves with a cordless drill I borrowed from Dave next door", "i disagree", "The sample is non-toxic at these doses.", "That seems unlikely tbh", "soup was tasteless 😩", "Parking here is illegal on match days.", "He remains unaware of the surprise party, so keep it that way please", "Her handwriting is illegible", "The deposit is nonrefundable."]
    "double":
      description: "two negatives that work on each other"
      texts: ["it's not impossible", "Such fractures are not uncommon in runners.", "I can't not go, she's my sister", "Having read the whole thread twice over my lunch break, I don't disagree with what Priya is proposing", "we didnt do nothing", "The effect was not insignificant.", "There's never nothing to do on a farm", "not unhappy with that 😏", "Nobody left unimpressed.", "I wouldn't say I don't like him, he's just a lot at breakfast", "He isn't dishonest exactly", "No request is unreasonable."]
    "no negation":
      description: "nothing is negated"
      texts: ["it's terrible", "An invaluable guide to the region.", "My uncle noticed the knot", "Drove all the way to the coast in the rain and the chips were cold and a gull took half of them", "i hate mondays", "The results were replicated in November.", "Bless, she understood every word", "phone died again 😩", "Union members discussed the index.", "The worst hotel I have ever stayed in, lovely as the view was", "Notes are under the mat", "Refunds take 30 days."]
form_intended_audience:
  instruction: "Who is the text written for?"
  language: en
  labels:
    "young children":
      description: "small children"
      texts: ["Your heart goes thump thump! Can you feel it?", "Pop your pennies in the piggy bank and watch them grow", "Clouds are full of teeny drops. When they get too heavy... splish, splash!", "Ask a grown-up to help with the scissors.", "Germs are so small you can't see them, so let's scrub scrub scrub while we sing our song two whole times", "Bella Bee is very busy. How many flowers can you count?", "A password is like a magic word. Shh!", "Long, long ago, even before Granny was born, knights lived here.", "Red means stop, little feet!", "Night night, Sun. Hello, Moon.", "The judge is a person who helps decide what is fair, a bit like your teacher at playtime.", "Seeds get thirsty too. Give yours a drink!"]
    "general public":
      description: "ordinary adult readers"
      texts: ["Chest pain that spreads to your arm needs urgent attention.", "A fixed rate means your payments stay the same for the length of the deal", "Heavy showers are likely this afternoon, so allow extra time for your commute.", "Switch off at the mains before changing a socket.", "Antibiotics don't work on colds, and taking them when you don't need to makes them less likely to work when you do", "Leaving part of your lawn unmown helps pollinators.", "Use a different password for each account.", "The castle changed hands four times and is now open to visitors from Easter.", "Stopping distances double in the wet", "The eclipse peaks at 9.14pm; no equipment needed.", "You can take a dispute to the small claims court without hiring a lawyer.", "Tomatoes do best in a sunny, sheltered spot."]
    "specialists":
      description: "people who work in the field"
      texts: ["Consider PCI if ST elevation persists post-lysis.", "Hedge the duration gap with 5y payer swaps", "CAPE near 2000 J/kg with modest shear favours multicell clusters by 18Z.", "Verify Zs at the furthest point.", "Where ESBL producers are suspected, go straight to a carbapenem and step down once sensitivities are back from the lab", "Varroa drop above threshold warrants oxalic sublimation while broodless.", "Salt per user, argon2id, 64 MiB minimum.", "Context 114 cuts the robber trench and gives a TPQ of c. 1280.", "Too much rear rebound and she'll pack down", "Flats were taken at twilight; seeing 0.8 arcsec.", "Promissory estoppel will not found a cause of action absent consideration.", "Keep EC at 2.5 and steer generative after the third truss."]
form_ambiguity_source:
  instruction: "What, if anything, makes this instruction unclear?"
  language: en
  labels:
    "vague amount":
      description: "a quantity, time or standard is not pinned down"
      texts: ["The page should load reasonably fast.", "add a fair bit of salt", "Get back to the client soonish", "For the launch on Friday we'll want quite a few extra chairs in the main hall, so order accordingly.", "Tighten the bolt enough.", "Logs shall be kept for an appropriate period.", "water the fern now and then", "Don't spend too much on the gift", "The battery must last a long time in most conditions.", "Make the logo a touch bigger", "Leave the glue a while before sanding.", "invite several people from sales"]
    "unclear reference":
      description: "a pronoun could point to more than one thing"
      texts: ["When the client calls the server, it must log the time.", "take the lid off the pan and wash it", "Tell Ana and Bea that she's on earlies", "Once the managers have met the contractors on Friday, they should send us their notes by 5pm.", "Unbolt the bracket from the frame and bin it.", "Copy the file to the folder, then rename it.", "move the fern off the table and sell it", "Ask Tom to ring Raj about his invoice", "If the app loses the sensor, restart it.", "Put the logo above the photo and shrink it", "Separate the cups from the saucers and box them.", "there's a red form and a green form, sign that one"]
    "clear":
      description: "there is one precise reading"
      texts: ["The home page shall load within 2 seconds.", "add 5g of salt", "Ring Ana by noon today", "For the launch on Friday 6 June, order 40 extra folding chairs and have them put in the main hall.", "Tighten the bolt to 25 Nm.", "Delete logs after 90 days.", "give the fern 200ml every monday", "Spend 30 at most on the gift", "If the sensor shows a red light, unplug it.", "Make the logo 120px wide", "Leave the glue 24 hours before sanding.", "print the green form and sign it"]
form_phone_call_act:
  instruction: "Which dialogue act is this line from a transcribed call?"
  language: en
  labels:
    "statement":
      description: "tells something"
      texts: ["we moved here in, uh, ninety-eight", "it's a diesel", "and so my wife, she works nights, she ends up doing the shopping at like six in the morning", "i don't know what they charge now", "well the kids are both in college", "yeah so then the engine just quit", "they asked me how old it was", "um, i think it's overpriced myself", "we had about a foot of snow"]
    "yes_no_question":
      description: "asks for a yes or a no"
      texts: ["do you, uh, do you have kids", "is it far", "and you've been there the whole time, with the same company and everything?", "you ever try the frozen kind", "so it's still under warranty?", "well can they do that", "oh was that the one with the submarine", "um, have you got a pen", "do you know if he's in today"]
    "wh_question":
      description: "asks who, what, where, when, why or how"
      texts: ["what, what kind of dog is it", "how come", "and when you all go up to the lake in the summer where do you usually stay", "you paid how much", "so who looks after the farm", "well why'd they close it", "oh which part of texas", "um, how do you spell that", "and that starts when"]
    "backchannel":
      description: "only shows that the speaker is listening"
      texts: ["uh-huh", "right, right", "mm", "oh, okay, yeah, uh-huh", "i see", "huh", "yeah. [laughter] yeah", "mm-hm, sure", "oh really"]
    "directive":
      description: "tells or asks the other to do something"
      texts: ["hang on a second", "read me the, uh, the number on the back", "you go first", "why don't you just put it in the mail to me and i'll look at it over the weekend", "speak up a little", "could you hold please", "well don't tell your mother", "um, try it again now", "give me a call when it comes"]
    "abandoned":
      description: "breaks off before saying anything"
      texts: ["so it's, uh --", "but i, i mean, if the", "and, and then, well, you know, it was sort of a, um", "do you, uh", "well we", "because the thing that they", "i was going to, uh --", "what, um, i guess the", "which is, you know, kind of"]
    "closing":
      description: "winds up the call"
      texts: ["okay bye now", "well it's been nice talking to you", "take care", "all right, well, i guess that's about it, i'd better let you get back to your supper", "buh-bye", "you have a good evening", "talk to you sunday then", "um, i've got to run", "thanks for calling, so long"]
form_learner_error_type:
  instruction: "What kind of mistake does the learner's sentence have?"
  language: en
  labels:
    "ARTICLE":
      description: "a, an or the is missing, extra or wrong"
      texts: ["My father is engineer.", "I think the life is too short.", "We stayed near a Eiffel Tower.", "Last weekend I went with my cousins to the beach and we had really good time there.", "Can I ask question?", "She plays the tennis every day.", "It was best film I have ever seen", "What a lovely weather!", "Moon was very bright last night."]
    "PREPOSITION":
      description: "a preposition is missing, extra or wrong"
      texts: ["It depends of the weather.", "She is married with a doctor.", "We arrived to the hotel at midnight.", "I am writing because I am very interested on the job that you advertised in the newspaper last week.", "Listen me please!", "My birthday is in Monday.", "They discussed about the problem for hours", "He is good in maths.", "I am waiting the bus now."]
    "TENSE":
      description: "the verb is in the wrong tense"
      texts: ["Yesterday I go to the dentist.", "I live here since 2019.", "When I will arrive, I will call you.", "Last summer we visited my grandmother in her village and she cooks a big dinner for all of us.", "I have seen him last week.", "She is knowing the answer.", "If I had more money I will buy a car", "Look, it rains!", "Two years ago he works in a bank."]
    "AGREEMENT":
      description: "singular and plural do not match"
      texts: ["My brother like football.", "The people here is very kind.", "I have two sister.", "In my opinion the prices of the tickets for the train in my country is too high for students.", "She don't eat meat.", "This shoes are new.", "There was many cars in the street", "Everybody have a phone.", "One of my friend lives in Rome."]
    "WORD_ORDER":
      description: "the words are in the wrong order"
      texts: ["I like very much pizza.", "She has a car red.", "Can you tell me where is the station?", "When I was a child, went my family always to the mountains in the winter holidays.", "Why you are sad?", "He speaks well English.", "I don't know what should I do", "Always I get up at six.", "We are not enough old to drive."]
    "SPELLING":
      description: "a word is misspelled"
      texts: ["I recieved your letter.", "It was a beatiful day.", "The hotel was very confortable.", "I would like to know wich course is better for me, because I have only three weeks of holiday.", "See you tomorow!", "My freind is a nurse.", "The goverment should build more schools", "I am studing law.", "We ate in a nice restaurent."]
    "NO_ERROR":
      description: "the sentence is correct"
      texts: ["My mother is a teacher.", "I have lived here for six years.", "Could you tell me where the bank is?", "Last month I went to the capital with my classmates and we visited a museum about the history of trains.", "The news is good.", "She is afraid of dogs.", "If I had time I would learn the piano", "I look forward to hearing from you.", "He doesn't like getting up early."]
form_persuasion_lever:
  instruction: "Which means of persuasion does the message rely on?"
  language: en
  labels:
    "scarcity":
      description: "little time or stock is left"
      texts: ["Only 2 rooms left at this price", "doors close midnight, no exceptions ⏰", "We made 150 and the mould has been broken.", "Look, I've got another couple viewing at four, so if you want the flat I'd need to know before then", "Matched giving ends Friday!", "last few spots on the saturday course", "When it's gone it's gone", "Register by the 9th or lose your chance to vote on this.", "This vintage won't be back."]
    "social proof":
      description: "many others do it"
      texts: ["Join 2 million happy sleepers", "literally everyone in my year has one mum", "9 in 10 people in your area have already paid their tax.", "Most of the other families on the street signed up last week, you're actually one of the last doors I've got", "Our most ordered dish 🔥", "Most guests reuse their towels.", "40,000 signatures and counting", "The rest of the team's already switched editors", "See why the whole town is talking about it."]
    "authority":
      description: "experts or officials back it"
      texts: ["Developed with leading dermatologists", "my physio, who treats olympians, says get this one", "The Chief Fire Officer urges every household to fit one.", "Professor Lind has studied pensions for thirty years and this is the fund she recommends, so I'd go with it", "Vet approved ✔", "Endorsed by the Institute of Surveyors.", "as a pilot i can tell you these are the headphones to buy", "Three Nobel laureates support the plan", "The method taught at top conservatoires."]
    "fear":
      description: "something bad will happen otherwise"
      texts: ["A burglar needs 40 seconds. Is your door ready?", "skip the backup and one day your baby photos are just gone", "If they win, your hospital closes.", "You can leave the wiring as it is, sure, but I've seen what's left of a house after one of those boxes goes at 3am", "What's living in YOUR mattress? 🦠", "Who pays the mortgage if you die tomorrow?", "Gum disease is silent until teeth fall out", "Firms that ignore this will be bust in five years.", "one text at the wheel is all it takes"]
    "reciprocity":
      description: "something was given, so give back"
      texts: ["We've enclosed free address labels. Might you send a gift in return?", "i did drive you to the airport, just saying", "You've read 31 articles on us this year. Chip in?", "I've already knocked off the delivery and thrown in the cushions, so meet me halfway and sign today", "Followed you, follow back? 🙏", "Enjoyed the free samples? A review would return the favour.", "Covered your shift twice last month so about saturday", "This club gave you your start. Now it needs you.", "We backed your motion; we hope you'll back ours."]
    "flattery":
      description: "praises the reader"
      texts: ["For those who know quality when they see it", "ur so much better at spreadsheets than me, could u do it", "A reader as well informed as you will see why this matters.", "Honestly there's nobody else in the department I would trust with a client this tricky, you've just got the touch", "You have amazing taste 😍 complete the look", "Few have your eye, sir. Shall I wrap it?", "Smart people like you don't overpay", "With your talent you belong on our masterclass.", "best nan in the world, can i have a tenner"]
form_snippet_genre:
  instruction: "What kind of text is this snippet from?"
  language: en
  labels:
    "news":
      description: "a news report"
      texts: ["A 44-year-old man was in custody Tuesday after a dog was taken from a parked car, police said.", "Apple growers warn of worst harvest in decade", "The ministry did not respond to a request for comment.", "About 300 homes remained without power last night as the river, which peaked at 4.1m, began to fall.", "Rail fares will rise 3% in March, it was announced today.", "The bakery, which employs 60, will shut in June", "No one was injured.", "Residents told reporters they had complained about the lift for months."]
    "fiction":
      description: "a novel or story"
      texts: ["The dog knew before any of us did.", "She peeled the apple in one long ribbon and did not look at him.", "'You're late,' said the ferryman, 'by about forty years.'", "By the time the river reached the second stair, Odile had decided which of her husband's things she would fail to save.", "He ran for the train, the letter burning in his coat.", "Somewhere below, the ovens ticked and cooled", "Nobody spoke. Then the wardrobe coughed.", "Kael drew his blade as the lift doors slid apart."]
    "academic":
      description: "a scholarly paper"
      texts: ["Dogs (n = 48) were tested in a counterbalanced order.", "Cultivar had no significant effect on firmness (Table 2).", "We return to this objection in Section 5.", "While prior work has treated flooding as an exogenous shock, we argue that exposure is itself a product of housing policy.", "Commuting may thus be read as a liminal practice.", "Gluten network formation remains poorly characterised", "Further research is warranted.", "Lift dispatching is modelled as a Markov decision process."]
    "legal":
      description: "a contract, statute or terms"
      texts: ["No animal shall be kept on the Premises without prior written consent.", "'Produce' means apples, pears and any derivative thereof.", "Subject to subsection (3), a person commits an offence if", "The Insurer shall not be liable for loss arising directly or indirectly from flood, howsoever caused, save as set out in Schedule 2.", "Tickets remain the property of the Carrier.", "Title to the Goods passes upon payment in full", "Time is of the essence hereunder.", "Lessee shall contribute pro rata to upkeep of the lift."]
    "advert":
      description: "marketing copy"
      texts: ["Because he's not just a dog. New Wagwell with real lamb.", "Crisp. Cold. Pressed this morning. Grab yours!", "Switch today and get 3 months FREE", "Don't let the next downpour catch you out: our flood doors fit in under a day and come with a ten-year guarantee, so book a survey now.", "Paris from just 39. What are you waiting for?", "Bread like it used to be, delivered to your door", "Go on. You've earned it.", "Love your home again with a Glide stairlift."]
    "manual":
      description: "instructions for use"
      texts: ["Fit the collar so that two fingers pass beneath it.", "Place apple on spindle (B) and turn handle clockwise.", "If the LED blinks twice, see Troubleshooting", "Before first use, lower the pump into at least 10 cm of water and make sure that the float switch can move freely.", "Insert ticket face up and wait for the gate to open.", "Select program 4, then press START", "Do not immerse.", "To reset the lift, hold both buttons for 5 s."]
    "chat":
      description: "a private message"
      texts: ["can u let the dog out im stuck at work", "want anything from the shop? getting apples", "lol no he didnt", "so the cellar's flooded AGAIN and dad's down there in his wellies swearing at it, ring me when you're up x", "On the train, see you about 7", "omg that bread you made 😍", "k omw", "Lift's broke, you'll have to take the stairs sorry!!"]
    "poem":
      description: "verse"
      texts: ["old dog, old sun / the porch holds both", "O apple, round and red with sin, / what autumn hast thou folded in", "and the dark, the dark, / the patient dark", "The river rose, the river fell, / it took the church, it left the bell, / and still at night the drowned ones tell", "night train - / each window / a life I didn't choose", "I knead the morning into loaves of light", "stay, says the snow / stay", "Up goes the lift with a sigh and a shudder, / one floor for me and the next for my brother"]
    "encyclopedia":
      description: "a reference article"
      texts: ["The Harn terrier is a breed of small dog originating in the Harn hills.", "Orrin Pippin is a dessert apple first recorded in 1840.", "For other uses, see Kell (disambiguation).", "The Ansa is a river 212 km long that rises in the northern uplands and drains an area of about 5,400 km2.[3]", "Denby Halt was a railway station from 1868 to 1964.", "Rye bread, also called black bread, is a staple of northern Europe", "Edda Voss (1901-1977) was an Austrian sculptor.", "A paternoster is a type of lift consisting of a chain of open compartments."]
