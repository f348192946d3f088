# Written and labelled by a language model.
routing_answer_person_or_place:
  instruction: "What kind of answer is being looked for?"
  language: en
  labels:
    "person":
      description: "the name of somebody"
      texts: ["which astronaut stayed in orbit while the other two walked on the moon", "Name the architect of that unfinished church in Barcelona.", "googled for 20 mins and STILL can't find the woman who voiced the mum in that cartoon, search is useless now", "Loved the exhibition!! just need the painter of the big blue one by the exit", "I've forgotten what Henry VIII's fourth wife was called.", "We had a row at dinner about the first to reach the South Pole, Dad says the Englishman and I say the Norwegian, and neither of us can come up with the actual name", "mayor of chicago 1985", "what idiot designed this junction, I want a name", "who's in the big red tomb at Les Invalides", "such a gorgeous cello solo, tell me the player pls 😍", "The inventor of the dishwasher is the last clue in my crossword.", "Peru's all time top scorer?"]
    "place":
      description: "the name of a location"
      texts: ["which sea did the astronauts splash down in", "Name the town Mozart was born in.", "googled for 20 mins and STILL can't find the beach they filmed that advert on, search is useless now", "Loved the exhibition!! just need the city it's touring to next so my sister can go", "I've forgotten the island Napoleon died on.", "We had a row at dinner about who hosted the 1992 Olympics, Dad says somewhere in Korea and I say Spain, and neither of us can come up with the actual city", "obama birth state", "what godforsaken depot has my suitcase been sent to", "wheres Frida Kahlo's blue house", "such a gorgeous waterfall in your pic, tell me the spot pls 😍", "The capital of Burkina Faso is the last clue in my crossword.", "Source of the Danube?"]
routing_answer_numeric:
  instruction: "Would the answer be a number?"
  language: en
  labels:
    "numeric":
      description: "a count, a measure, a price or a year"
      texts: ["boiling point of ethanol", "What's the population of Iceland these days?", "Tell me the tyre pressure for a loaded Fiesta.", "why does no recipe ever just SAY the oven temp for baked potatoes, I don't want your life story", "Just got a tortoise and I'm in love 🐢 curious about the age they live to", "I can never remember the year the Berlin Wall came down.", "My neighbour is selling a keyboard and swears it has as many keys as a real piano, so before I go round and count them I need the piano figure", "how tall is the Shard", "sick of guessing, give me the max weight for a cabin bag", "great game!! anyone catch the attendance", "The speed limit on Irish motorways would be useful to know.", "caffeine in a double espresso?"]
    "not numeric":
      description: "a name, a thing or an explanation"
      texts: ["chemical name of vinegar", "What's the language of Iceland descended from?", "Tell me the band that had the number 1 at Christmas 1994.", "why does no recipe ever just SAY which potato to use for 2 hour roasties, I don't want your life story", "Just got a tortoise and I'm in love 🐢 curious about the weeds they can eat", "I can never remember the president who came after Nixon.", "My neighbour has 3 hives and about 60,000 bees in each, and they all hang off the front in a clump on hot evenings, I'd like to understand the reason", "how do they clean the Shard's windows", "sick of guessing, give me the colour of the live wire", "great game!! anyone catch who got the 89th minute winner", "The meaning of the 5 rings on the Olympic flag would be useful to know.", "tallest mountain in Africa?"]
routing_query_local_intent:
  instruction: "Does the search need results from near the user?"
  language: en
  labels:
    "local":
      description: "the best answer depends on where the user is"
      texts: ["emergency plumber open now", "where can i get a key cut on a sunday", "find a dentist taking new patients, mine has gone private the greedy sod", "payday!! best ramen within walking distance", "my tyre is flat and i have no spare", "somewhere indoors to take two toddlers this afternoon that isnt the soft play we got banned from", "why is there a helicopter circling", "bins not collected AGAIN which day is it now", "show cinema times tonight", "just moved here and loving it, choirs to join", "The dog needs a groomer.", "cheapest diesel"]
    "global":
      description: "the answer is the same anywhere"
      texts: ["bleed a radiator step by step", "where do eels go to breed", "find out why fillings hurt in the cold, mine is driving me insane", "payday!! best noise cancelling headphones", "my sourdough is flat and dense", "film about two toddlers swapped at a hospital in japan i think it won something at cannes", "why do helicopters have a tail rotor", "excel changed my numbers to dates AGAIN make it stop", "show new york cheesecake recipe", "just started singing and loving it, breathing exercises", "The dog keeps eating grass.", "near vs nearby grammar"]
routing_nature_flora_fauna:
  instruction: "A nature helpline has two specialists. Who gets this one?"
  language: en
  labels:
    "botanist":
      description: "plants and trees"
      texts: ["is hemlock the one with purple blotches on the stem?", "Identify this from the towpath please, five petals, smells of garlic", "council has strimmed the bee orchids AGAIN the week before they seeded", "first snake's head fritillary in our meadow after 6 years of trying!! 😍", "The ash by the gate is dying from the top down.", "We've inherited a pond that is completely choked with something called parrot's feather and every bit I pull out seems to come back as three", "bloody knotweed coming under the fence", "Tell me how to tell blackthorn from hawthorn in winter", "Thanks for the ID, lady's bedstraw, what a lovely name", "There is hart's tongue growing out of the well.", "do foxgloves come back every year", "sundews on the bog, hundreds"]
    "zoologist":
      description: "animals, birds and insects"
      texts: ["is the adder the one with the zigzag?", "Identify this from the towpath please, five toes, droppings smell of fish", "developers have netted the hedge AGAIN just as the dunnocks start building", "first purple emperor in our oak wood after 6 years of looking!! 😍", "The pipistrelles have left the loft early this year.", "We've inherited a pond and something with huge jaws is lurking in the weed and picking off everything else in there one by one", "bloody moles all over the lawn", "Tell me how to tell a stoat from a weasel", "Thanks for the ID, garden tiger, what a lovely name", "There is a slow worm under the compost lid.", "do swifts come back to the same roof", "sea gooseberries washed up, hundreds"]
routing_answer_time_distance_cost:
  instruction: "In what unit would the answer come?"
  language: en
  labels:
    "duration":
      description: "minutes, days or years"
      texts: ["how long is the ferry to Santander", "Tell me the wait for a new passport at the moment.", "this paint is STILL tacky, what's the drying time supposed to be", "So excited for the opera!! need the running time for the babysitter", "I don't know what an elephant's pregnancy lasts.", "If I put a frozen turkey of about six kilos in the fridge, what sort of wait am I looking at before it can go in the oven", "battery life on the new kindle", "sick of this cast, give me the usual healing period for a wrist", "how much of my evening will the Ikea wardrobe eat", "loving the sourdough, whats the second prove meant to be", "The length of a French president's term escapes me.", "jail for perjury, typical stretch?"]
    "distance":
      description: "metres, miles or inches"
      texts: ["how long is the Channel Tunnel end to end", "Tell me the gap to leave between seed potatoes.", "this walk was sold as a stroll and my feet are BLEEDING, how far is it really", "So excited for my first marathon!! remind me of the exact mileage", "I don't know what an albatross measures from tip to tip.", "If the telly is a 65 inch one, where should the sofa be from it so that we aren't turning our heads like at the tennis", "range of a Leaf on one charge", "sick of tickets, give me the legal clearance from a junction for parking", "how much cable to reach from the ground to a third floor window", "loving darts, whats the throw line meant to be from the board", "The depth of Loch Ness escapes me.", "earth to moon?"]
    "money":
      description: "a price or a sum"
      texts: ["how much is the ferry to Santander", "Tell me the fee for a new passport at the moment.", "this quote is a JOKE, what should painting one bedroom really come to", "So excited for the opera!! need the going rate for a babysitter, 4 hours", "I don't know what a junior vet earns.", "If I leave a two kilowatt heater on for eight hours every night this winter, what sort of damage am I looking at on the bill", "trade in on a 3 yr old kindle", "sick of this, give me the fine for just not paying the toll", "what would a 10 metre fence set me back", "loving my gran's old ring, curious what it'd fetch", "The transfer record for a goalkeeper escapes me.", "tooth fairy, typical?"]
routing_question_why_how_what:
  instruction: "What sort of explanation does the writer need?"
  language: en
  labels:
    "reason":
      description: "the cause of something"
      texts: ["how come the sea is salty but lakes arent", "Explain what makes bread go stale faster in the fridge.", "third bulb this month has blown in the same socket, what the hell is causing it", "My orchid's suddenly flowering after 4 years 😍 would love to know what set it off", "I've never understood the thinking behind daylight saving.", "Every time it's about to rain my knee aches, and my grandmother said the same, so is there something physical behind that", "why do cats knead", "rates go up and MY rent goes up, someone tell me what one has to do with the other", "cause of the 1929 crash", "so cool that ice floats, but what's behind it", "The mirror swaps left and right but not up and down, which puzzles me.", "what did the Romans leave Britain for?"]
    "procedure":
      description: "the steps for doing something"
      texts: ["whats the way to get salt stains off suede", "Explain shaping a baguette, step by step.", "bulb has snapped off in the socket and I need it OUT, why is there no guide for this", "My orchid's grown a baby 😍 would love to pot it up without killing it", "I've never managed to change the clock on this oven.", "The physio said to tape my knee before running but she did it so fast, and now I'm sat here with the roll and no idea where to begin", "how do i give a cat a pill", "landlord's ignoring me, someone tell me the steps for getting my deposit back", "tie a bowline", "so cool, clear ice cubes! teach me", "The mirror weighs 20 kilos and has to go on a plasterboard wall somehow.", "what do I press to screenshot on a Mac?"]
    "definition":
      description: "the meaning of a word or term"
      texts: ["whats brackish", "Explain the term autolyse.", "electrician keeps saying 'spur' like I'm meant to know the word, so patronising", "Someone called my orchid a keiki 😍 cute word, no clue what it means", "I've never been sure what UTC stands for.", "The scan report says mild chondromalacia and my appointment isn't for three weeks, could somebody put that into ordinary English", "how would you define a feral cat", "contract says 'jointly and severally', why can't lawyers just say what they mean", "bear market meaning", "my students say I have rizz!! is that good", "The word sublimation came up and it's new to me.", "a centurion is what exactly?"]
routing_travel_continent:
  instruction: "Which regional specialist at the travel agency should take this?"
  language: en
  labels:
    "Africa":
      description: "trips to Africa"
      texts: ["best month for the Serengeti crossing?", "Add three nights in Zanzibar at the end", "the riad was nothing like the pics and we got lost in the Fez medina for 2 hrs because your guide never came", "a silverback walked right past me. still shaking. THANK YOU", "We land in Windhoek on the 4th.", "My wife wants lemurs and baobabs and I mostly want to lie down, is there a fortnight that would keep us both happy", "Table Mountain cableway shut and no plan B, poor show", "price up Luxor to Aswan by boat", "The rock churches at Lalibela were the highlight of my life", "is Kili doable at 60", "I'd like to see Victoria Falls from both sides.", "okavango, mokoro, 2 pax"]
    "Asia":
      description: "trips to Asia"
      texts: ["best week for cherry blossom in Kyoto?", "Add three nights in Luang Prabang at the end", "the Ha Long Bay boat had rats and your rep just laughed", "sunrise at Angkor Wat. no words. THANK YOU", "We land in Tashkent on the 4th.", "My wife wants tigers and the Taj Mahal and I mostly want to lie down, is there a fortnight that would keep us both happy", "Lukla flight cancelled 3 days running and not one call from you", "price up the terracotta army plus pandas", "The tea country train from Kandy was pure joy", "is the Gobi doable with kids", "I'd like to see the dragons on Komodo.", "jeju, hiking, 2 pax"]
    "South America":
      description: "trips to South America"
      texts: ["how far ahead do Inca Trail permits go?", "Add three nights in Cartagena at the end", "nobody warned us about the altitude in La Paz, two days of a very expensive trip spent vomiting", "a blue footed booby stood on my shoe. THANK YOU", "We land in Montevideo on the 4th.", "My wife wants tango and Malbec and I mostly want to lie down, is there a fortnight that would keep us both happy", "paid for Copacabana sea view, got a wall", "price up the W trek in Torres del Paine", "The stars over the Atacama made my husband cry", "is Angel Falls doable in the dry season", "I'd like to see the Uyuni salt flats when they're wet.", "manaus, river lodge, 2 pax"]
    "Europe":
      description: "trips to Europe"
      texts: ["best month for the lights in Tromsø?", "Add three nights in Ljubljana at the end", "Santorini was a scrum and the 'cave suite' was a damp cellar", "had the Alhambra almost to ourselves. magical. THANK YOU", "We land in Tallinn on the 4th.", "My wife wants the Uffizi and truffle hunting and I mostly want to lie down, is there a fortnight that would keep us both happy", "Danube too low so our 'cruise' was a coach. want a refund", "price up the Glacier Express, first class", "Walking the last 100k to Santiago was the best thing we've ever done", "is Transylvania doable by train", "I'd like to see the puffins on the Faroes.", "douro, vineyards, 2 pax"]
routing_homework_tutor:
  instruction: "Which tutor should pick up this student's message?"
  language: en
  labels:
    "chem":
      description: "chemistry"
      texts: ["wtf is a mole and why is it that number", "Balance Fe + O2 for me and show the steps", "overshot the endpoint 3 times, whole flask went hot pink, i hate titrations", "finally get SN1 vs SN2!!! ur a legend", "My yield came out at 112%.", "Teacher says raising the pressure pushes the Haber process to the right but not why, and the test is first thing tomorrow", "is graphite covalent or not", "quiz me on the first 20 elements", "curly arrows make NO sense and the textbook is useless", "the flame tests were so pretty today, copper's my fave", "We've started on esters.", "pH of 0.01M HCl?"]
    "physics":
      description: "physics"
      texts: ["wtf is the normal force and who is pushing", "Draw me the ray diagram for a convex lens", "got 14 for g in the pendulum practical, stupid stopwatch, i hate this", "finally get series vs parallel!!! ur a legend", "My answer has the car stopping in minus four seconds.", "Teacher says an astronaut in orbit is falling the whole time but never lands and I nodded, but honestly I don't see it", "is momentum conserved if they stick together", "quiz me on suvat", "left hand rule, right hand rule, my wrist hurts and im still wrong", "the Van de Graaff made my hair stand up, best lesson ever", "We've started on the Doppler effect.", "kWh to joules?"]
    "bio":
      description: "biology"
      texts: ["wtf does the golgi actually do", "Do the Punnett square for two carriers", "40 mins staring at onion skin and all i saw was my own eyelash, i hate this", "finally get mitosis vs meiosis!!! ur a legend", "My potato cylinders got lighter in the sugar solution.", "Teacher says the finches didn't choose to change their beaks and took a mark off me for writing that they adapted on purpose", "is a virus alive", "quiz me on the nephron", "whoever expects us to memorise the Krebs cycle is a sadist", "dissected a heart today and it was AMAZING", "We've started on food webs.", "xylem up or down?"]
    "econ":
      description: "economics"
      texts: ["wtf is deadweight loss and where does it go", "Draw what a price ceiling does to rents", "shifted the wrong curve and lost 12 marks, i hate this", "finally get comparative advantage!!! ur a legend", "My elasticity came out positive.", "Teacher says printing money doesn't make a country richer but then the central bank did exactly that for ten years, so which is it", "is a lighthouse a public good", "quiz me on market structures", "'assume everyone is rational' have these people MET anyone", "the prisoners dilemma game in class was so fun, i betrayed everybody", "We've started on the multiplier.", "real vs nominal?"]
routing_search_vertical:
  instruction: "Which tab of the search engine suits the query best?"
  language: en
  labels:
    "Images":
      description: "still pictures"
      texts: ["what does a tick bite look like", "show me short haircuts for round faces", "transparent png of a star that is ACTUALLY transparent for once", "cutest highland cow wallpaper 🥰", "I need a labelled diagram of the eye.", "ideas board for a tiny bathroom with green tiles and brass taps to show the builder", "dinosaur colouring page", "why are all the stock photos of nurses so fake, need a normal one", "loved her met gala dress, close ups"]
    "Videos":
      description: "clips to watch"
      texts: ["is there a slow mo of that last lap overtake", "play the new dune trailer", "boss fight walkthrough WITHOUT some guy yelling for ten minutes", "goats screaming compilation 😂", "I need to watch someone fold a fitted sheet.", "follow along 20 min yoga for stiff people, no talking, that i can cast to the tv", "moon landing footage", "missed the goal bc stream froze ffs replay", "loved her glastonbury set, full performance"]
    "News":
      description: "recent reports"
      texts: ["has the rail strike been called off", "latest on the wildfire", "what has the idiot minister said now", "ceasefire agreed!! details", "I heard there was an earthquake this morning.", "verdict in that fraud trial thats been going on since spring, jury was due back today", "election results so far", "give me todays headlines", "so glad they found the missing hikers, what happened"]
    "Shopping":
      description: "things to buy"
      texts: ["who has the switch in stock", "compare prices 9kg washing machine", "kettle died after 13 months, need one that isnt garbage under 40", "treating myself!! red cowboy boots size 6", "My son has outgrown his cycle helmet.", "replacement lid for a blender, the 1.5 litre glass jug one, next day delivery if possible", "aa batteries bulk", "why is printer ink so dear, cheap compatible 305xl", "loved that hotel pillow, order the same"]
    "Scholar":
      description: "academic papers"
      texts: ["is there a meta analysis on creatine and memory", "list papers citing the original dropout article", "paywalled AGAIN, preprint of the coral bleaching cohort study", "my first article is out!! check citation count", "I need peer-reviewed sources on medieval grain prices.", "randomised trials since 2018 comparing early vs delayed weight bearing after ankle fixation", "soil microbiome review doi", "reviewer 2 wants 'more literature' on code switching ugh", "loved that keynote, her phd thesis"]
routing_history_period:
  instruction: "File the message to a history magazine under a period."
  language: en
  labels:
    "prehistory":
      description: "before writing"
      texts: ["did we really interbreed with neanderthals?", "Do a feature on Doggerland", "your cover has cavemen in neat fur bikinis, honestly, in this day and age", "The Lascaux spread was breathtaking, I've framed it", "I turned up a flint scraper on the allotment.", "How did they get the bluestones all the way from Wales with no wheels or horses, and has anybody tried it for real", "more ötzi pls", "Sick of every unexplained pit at Skara Brae being called 'ritual'", "loved the mammoth bone huts piece 🦣"]
    "antiquity":
      description: "Egypt, Greece, Rome and their time"
      texts: ["what did garum actually taste like?", "Do a feature on Hannibal's elephants", "Nero did NOT fiddle, the thing hadn't been invented. who checks this stuff", "The Pompeii bakery spread was breathtaking", "My grandson is building a trireme out of lolly sticks.", "If the Spartans were such a small part of the force at Thermopylae, why does nobody remember the other cities who stayed", "less cleopatra, more hatshepsut", "Sick of Athens being called a democracy with no word about the slaves", "loved the Vindolanda socks letter 🧦"]
    "medieval":
      description: "about 500 to 1500"
      texts: ["was Harold really hit in the eye?", "Do a feature on Mansa Musa", "horned helmets on your Vikings. HORNED. cancelling my subscription", "The Book of Kells spread was breathtaking", "Our village lost two thirds of its tenants in 1349.", "How long would it take to get a trebuchet built outside a castle, and did Saladin carry his about with him in pieces", "more eleanor of aquitaine pls", "Sick of Magna Carta being sold as a charter for the common man", "loved the monks' rude margin doodles 🐌"]
    "19th century":
      description: "1800 to 1899"
      texts: ["could Napoleon have won if it hadnt rained that morning?", "Do a feature on the Meiji reforms", "six pages on the potato famine and not a word on the grain exports. shameful", "The Crystal Palace spread was breathtaking", "An ancestor of mine was a navvy under Brunel.", "Why did it take so long for anyone to believe John Snow about the pump when the map seems so obvious now", "more garibaldi pls", "Sick of Gettysburg, there were other battles", "loved the penny farthing piece 🎩"]
    "20th century":
      description: "1900 to 1999"
      texts: ["how close did the Cuba thing really come?", "Do a feature on the Berlin airlift", "that is a Hurricane, not a Spitfire. every single time", "The Apollo spread was breathtaking", "My mother crossed from Lahore at Partition.", "Grandad never spoke about the Somme but we've found his diary, in pencil, and wonder whether readers would be interested", "more suffragettes pls", "Sick of Prohibition being all jazz and glamour", "loved the piece on Mandela's release ✊"]
routing_answer_type_six:
  instruction: "What type of thing would answer this?"
  language: en
  labels:
    "DATE":
      description: "a day, a month or a year"
      texts: ["when do the clocks go back", "Give me the year the Titanic sank.", "why is the tax deadline buried on page 9 of their site, just tell me the day", "new season announced!!! need the release day 😍", "I've lost track of where Easter falls next year.", "My mother-in-law insists she saw the moon landing on her tenth birthday and I'd like to check that against the calendar", "diwali 2027", "missed mothers day AGAIN, whens the next one", "lovely old penny, wondering when they stopped making them"]
    "ORG":
      description: "a company, a team or an institution"
      texts: ["who makes the engines for the A350", "Give me the club that won the first Premier League.", "which useless regulator am I meant to complain to about my broadband", "this film is gorgeous!!! need the studio 😍", "I've lost track of who owns Jaguar now.", "There's a charity that trains rats to sniff out landmines and I'd like to leave them something in my will, if I could only find the name", "einstein's employer in bern", "some firm bought my mortgage and nobody told me which", "lovely building, wondering what university it belongs to"]
    "COLOR":
      description: "a colour"
      texts: ["what do you get mixing red and green paint", "Give me the shade of a polar bear's skin.", "instructions say connect the earth wire and DON'T say what it looks like, blue brown or what", "going to my first Indian wedding!!! need to know which shade the bride wears so I avoid it 😍", "I've forgotten the middle stripe on the Belgian flag.", "In the Tour de France the leader is in yellow, that much I know, but the best sprinter's jersey has gone clean out of my head", "octopus blood hue", "failed the quiz on which snooker ball is worth five ffs", "lovely hydrangea, wondering what it turns in acid soil"]
    "ANIMAL":
      description: "a kind of creature"
      texts: ["what does cashmere come from", "Give me the fastest thing on four legs.", "WHAT keeps digging up my lawn at night and leaving little cone shaped holes", "baby due in Feb!!! need the Chinese zodiac beast for that year 😍", "I've forgotten what stands opposite the kangaroo on Australia's coat of arms.", "My daughter came home saying there's something that does cube-shaped poo and I told her not to be silly, and now I'm worried she's right", "bird that flies backwards", "stung by something blue in the surf and nobody can tell me what it was", "lovely song at dusk, wondering whose it is, small brown thing in the hedge"]
    "MATERIAL":
      description: "a substance that things are made of"
      texts: ["whats the Statue of Liberty's skin made of", "Give me the metal that's liquid at room temperature.", "these 'silver' earrings turned my ears green, what junk is really in them", "10 years married next week!!! need to know what the gift's traditionally made from 😍", "I've forgotten what's inside a pencil, since it isn't lead.", "The old cricket bat in the shed has split and I want to patch it with the same wood, whichever that is", "gas used in party balloons", "third pan ruined, tell me what coating actually lasts", "lovely white stone on the Taj Mahal, wondering what it is"]
    "YES_NO":
      description: "a plain yes or no"
      texts: ["can dogs eat grapes", "Confirm or deny: Pluto is smaller than our moon.", "ten articles and not ONE will just say whether I need a visa", "got the job!!! just need to know if it's ok to wear jeans on day one 😍", "I'm not sure whether Easter is ever in March.", "My brother claims you can see the Great Wall from space with the naked eye and there's ten pounds riding on whether he's right", "is bronze magnetic", "does this stupid printer do double sided or not", "lovely cheese, wondering if it freezes"]
routing_encyclopedia_entry_kind:
  instruction: "A reader writes about an encyclopedia article. What is the article about?"
  language: en
  labels:
    "River":
      description: "a watercourse"
      texts: ["is the Mekong's length measured from the Tibetan source or the other one?", "Add the tributaries to the Limpopo page", "somebody keeps making the Rhine flow south. STOP IT", "gorgeous new delta map on the Lena article, bravo", "The Severn entry doesn't mention the bore.", "orinoco discharge figure has no citation"]
    "Mountain":
      description: "a peak"
      texts: ["which height are we using for Denali now?", "Add the north face attempts to the Eiger page", "the K2 death toll is years out of date and nobody cares", "what a photo of Aconcagua at dawn, thanks whoever took it", "The Snowdon entry should give the Welsh name first.", "matterhorn first ascent section is a stub"]
    "Composer":
      description: "a writer of music"
      texts: ["did Sibelius really burn the eighth?", "Add a list of works to Clara Schumann", "three paragraphs on Tchaikovsky's love life and two lines on the ballets, pathetic", "the Shostakovich rewrite is superb, read it twice", "Dvořák's years in America are barely covered.", "puccini birth date differs from the italian version"]
    "Athlete":
      description: "a sportsperson"
      texts: ["shouldn't Bolt's relay medal be removed from the table?", "Update Simone Biles after last night", "fanboys have turned the Federer page into a love letter, unreadable", "so happy to see Jesse Owens on the front page 🏅", "Pelé's goal tally includes friendlies.", "tendulkar infobox has him left handed lol"]
    "Film":
      description: "a movie"
      texts: ["does the Casablanca plot summary need to be this long?", "Put the box office figures on Jaws", "thanks for giving away the end of The Sixth Sense in the FIRST LINE", "the bit about the miniatures in Blade Runner is fascinating, great work", "Spirited Away lists only the English voice cast.", "rashomon runtime is wrong"]
    "Disease":
      description: "an illness"
      texts: ["is the measles incubation period right? my leaflet says different", "Put a warning on the gangrene photos", "some crank has added a juice cure to the lupus page again", "The Lyme article helped me spot the rash in time, thank you all", "The cholera entry has nothing on the oral vaccine.", "gout section on diet needs a better source"]
    "Dish":
      description: "a food"
      texts: ["do we say pavlova is from Australia or NZ?", "Add the regional versions to laksa", "CREAM in the carbonara article. who did this", "the jollof page made me so hungry, lovely writing 😋", "The borscht photo shows the cold kind.", "poutine etymology is guesswork"]
    "Aircraft":
      description: "a flying machine"
      texts: ["was Concorde's ceiling really 60,000 ft?", "Add surviving examples to the Lancaster page", "the 747 variants table is an unholy mess", "brilliant cutaway of the Chinook, more like that please", "The DC-3 is still in commercial service, contrary to the lead.", "cessna 172 stall speed given in the wrong units"]
    "Language":
      description: "a tongue that people speak"
      texts: ["is Basque really related to nothing at all?", "Add audio for the Xhosa clicks", "calling Cantonese a mere dialect is insulting, change it back", "the table of Finnish cases finally made it click, kiitos!", "Speaker numbers for Quechua are from an old census.", "tagalog verb section is way too technical"]
