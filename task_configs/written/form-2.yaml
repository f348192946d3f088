# Written and labelled by a language model.
form_counterfactual_in_review:
  instruction: "Does the review sentence describe something contrary to what really happened?"
  language: en
  labels:
    "counterfactual":
      description: "imagines how things would be had they been otherwise"
      texts: ["Would have been 5 stars if the zip hadn't stuck", "wish it came in green", "Should've sized up.", "Had I known that the 'sea view' meant leaning out of the bathroom window, we'd have stayed at the cheaper place in town.", "If the cord were a foot longer it'd be perfect", "Without this thing I'd never have got through the winter!", "They could have included batteries at this price", "if only id found it years ago 😭", "A firmer editor would have cut 100 pages.", "Glad we booked, otherwise we would have been eating crisps in the car", "I'd be using it daily if it weren't so loud", "One more screw and the shelf might have held."]
    "not counterfactual":
      description: "states facts or real possibilities"
      texts: ["Would buy again", "if you have wide feet, size up", "Should arrive Tuesday they said.", "When we were kids my dad would take us here every August, and I'm pleased to say the pancakes have not changed a bit.", "If it breaks I'll update this review", "Bought it without reading the reviews and it's fine!", "I could hear the motor from upstairs", "got it for my wish list and hubby delivered 😍", "I wondered if the ending had been rushed.", "They must have changed the recipe, it's much sweeter now", "I wish the new owners every success", "Had it a month and no problems so far."]
form_gain_loss_frame:
  instruction: "Is the message framed around what you gain or what you lose?"
  language: en
  labels:
    "gain-framed":
      description: "stresses the good that comes of acting"
      texts: ["Insulate your loft and keep an extra 300 a year", "9 in 10 patients are alive five years after this operation.", "floss = fresh breath 😁", "People who stop smoking before forty get back almost all of their life expectancy, and food starts to taste better within days.", "Pay by the 1st for a 10% discount", "Catch it early and treatment is simple.", "Students who attend every seminar average a grade higher", "Join the pension and your employer adds 5% on top", "Sunscreen keeps skin young.", "Back up tonight and you'll never have to worry about a dead drive", "Vote yes to save 200 jobs", "Slow down and get home to them."]
    "loss-framed":
      description: "stresses the cost of not acting"
      texts: ["A bare loft leaks 300 a year", "1 in 10 patients is dead within five years without this operation.", "skip flossing, hello gum disease 😬", "Every year that you carry on smoking after forty takes about three months off your life, time you could have spent with the grandchildren.", "Payments after the 1st carry a 10% surcharge", "Found late, it is far harder to treat.", "Students who miss seminars drop a grade on average", "Stay out of the pension and you're leaving free money on the table", "Unprotected skin ages faster.", "Your 4,000 lovely reward points vanish on Sunday unless you book", "A no vote costs 200 jobs", "Speed and you may never see them again."]
form_speech_or_writing:
  instruction: "Was this transcribed from speech or composed in writing?"
  language: en
  labels:
    "spoken":
      description: "a transcript of someone talking"
      texts: ["so what we, what we found was the opposite really", "It's about, oh, I'd say forty, forty-five miles.", "can everyone at the back hear me", "And the committee, and I want to be clear about this, the committee never, at no point did it see those figures.", "you take the this bit here and you just sort of fold it under like that", "Tuesday. No, sorry, Wednesday.", "and he's through he's round the keeper oh he's hit the post", "My mother, she was a great one for, you know, for keeping things.", "next slide please yeah that one", "The defendant was, um, was known to me, yes.", "its one of them whatchamacallits a dehumidifier", "I mean it's fine, it's not, I wouldn't say it's great."]
    "written":
      description: "typed or written text"
      texts: ["we found the opposite (see fig 3)", "It's approx. 40-45 miles each way.", "can everyone pls reply to this thread by fri", "The committee, which met only twice that year, was never shown the figures; nor, it appears, did it ask for them.", "fold flap A under flap B as pictured below", "Tuesday. EDIT: Wednesday", "HOW did he miss that 😭😭 #cupfinal", "My mother kept everything: string, jam jars, grudges.", "slides attached, lmk if the link is broken", "I, the undersigned, have known the defendant since 2011.", "bought a dehumidifer, v pleased w/ it", "tbh it's fine/not great, 6/10"]
form_stands_alone:
  instruction: "Can the sentence be understood by itself, without the text around it?"
  language: en
  labels:
    "self-contained":
      description: "needs no earlier sentence"
      texts: ["Octopuses have three hearts.", "It is illegal to drive without insurance in Britain.", "Denby library closes at 5 on saturdays", "When bread dough is left in a fridge overnight, it rises slowly and develops a stronger flavour.", "Marlow won the 1998 county cup.", "Anyone who keeps bees should register their hives", "There are 88 keys on a standard piano.", "Although cheap to buy, inkjet printers are costly to run.", "cats hate closed doors", "Edda Voss carved her first statue at nineteen and sold it to a dentist.", "Python lists are mutable.", "It rains more in Bergen than in Oslo."]
    "needs context":
      description: "leans on something said elsewhere"
      texts: ["The other two stop when it swims.", "This is also illegal in Britain.", "the smaller one closes at 5 tho", "For the same reason, the second method gives a stronger flavour and is preferred by most of the bakers mentioned above.", "They won it again the following year.", "Anyone who does so should register", "Older models have only 85.", "Lasers, by contrast, are not.", "mine does too", "She sold the rest to his brother for half that amount shortly afterwards.", "The latter are immutable.", "Bergen gets even more."]
form_register_variety:
  instruction: "In which register is this put?"
  language: en
  labels:
    "slang":
      description: "very casual, full of slang"
      texts: ["ngl that curry slapped", "im skint till friday bruv", "Boss was well narked lol", "so this rando rocks up, nicks my seat and has the nerve to get salty when i call him out, like bro what", "chucking it down out there, cba", "Motor's knackered innit", "she ghosted him fr 💀", "gonna crash, totally wiped", "Fifty quid?? what a rip", "new gaff is lush", "soz my bad", "Dude totally bombed that test and he's still flexing"]
    "plain":
      description: "ordinary, neutral wording"
      texts: ["The curry was very good.", "I don't get paid until Friday", "My manager was annoyed about it.", "Someone took my seat while I was at the counter, and he wasn't pleased when I asked for it back.", "It's raining, so I'll stay in.", "the car won't start", "She stopped answering his messages.", "I'm tired and going to bed", "Fifty pounds seems a lot.", "We like the new flat.", "Sorry, that was my mistake.", "Please bring your ticket and arrive ten minutes early."]
    "officialese":
      description: "stiff bureaucratic or corporate wording"
      texts: ["Catering provision was deemed satisfactory.", "Remuneration will be disbursed in due course", "Management has noted its concerns in this regard.", "Customers are reminded that seating is allocated on a non-reserved basis and that vacated positions may be utilised by other service users.", "Owing to adverse weather conditions, attendance is not anticipated.", "Vehicle is currently non-operational", "No further correspondence will be entered into.", "Staff should action rest periods as per policy", "The fee uplift reflects ongoing cost pressures.", "Relocation to the premises has been effected.", "Any inconvenience caused is regretted.", "Failure to furnish the requisite documentation may result in non-admittance."]
    "archaic":
      description: "old-fashioned wording"
      texts: ["Ne'er have I supped so well.", "Alas, my purse is empty till the morrow", "The master waxed exceeding wroth.", "Scarce had I quitted my chair when a knave, of no breeding whatsoever, did seat himself therein and would not be moved.", "It raineth, and I shall not stir abroad.", "the carriage will go no farther, I'll warrant", "She hath sent him no word this twelvemonth.", "I am sore weary and must to bed", "Fifty pounds! Fie upon thee.", "'Tis a goodly dwelling.", "Prithee forgive me.", "Come hither betimes, lest ye find the gates shut against you."]
form_narrative_person:
  instruction: "From which point of view is the passage narrated?"
  language: en
  labels:
    "1st":
      description: "the narrator is I or we"
      texts: ["I buried the key under the pear tree.", "We were nine that summer and afraid of nothing", "'You never listen,' she said, and she was right about me.", "He came in at six, hung up his coat, kissed the dog and ignored the rest of us, as he had every night since the mill shut.", "My hands wouldn't stop.", "The captain lied. They all did. It took me years to see why", "Nobody asks a ghost, so I don't say.", "Rain again. Our tent smelled of feet.", "You'd have liked her, I think; I did.", "Mother handed me the gun like it was a casserole.", "so there i am, locked out, in a towel", "The letter was addressed to Anna, but the handwriting was mine."]
    "2nd":
      description: "the main character is you"
      texts: ["You bury the map and tell no one.", "You are twelve and the lake is bigger than God", "'I never loved him,' she says, and you nod.", "He comes in at six, hangs up his coat and walks past your chair without a word, the way he has every night since the funeral.", "Your torch gutters out.", "The guard is asleep. To take his keys, turn to page 41", "Nobody warned you about the smell.", "Rain again. You count the tins.", "'We should go,' they keep saying, but your legs have other ideas.", "The queen hands you a sword, blade first.", "you wake up in a bath with no idea whose", "The letter is addressed to Anna, but the handwriting is yours."]
    "3rd":
      description: "the narrator stands outside the story"
      texts: ["Marta buried the ring at low tide.", "They were too young that summer to be afraid", "'I told you so,' said the cook, and he went back to his onions.", "He came in at six, hung up his coat and sat down opposite his wife, who had been rehearsing one sentence since lunch.", "Her knees gave.", "The captain lied. The crew knew it and rowed anyway", "Nobody in the village had seen a piano.", "Rain again. Tom counted the matches.", "Why me, she thought, why is it always my turn?", "'You and I are finished,' the duke told his horse.", "so this guy walks into the vet with a goose", "The letter was addressed to Anna, but the handwriting was her own."]
form_sentence_type:
  instruction: "What is the grammatical type of the sentence, whatever its punctuation or purpose?"
  language: en
  labels:
    "declarative":
      description: "built as a statement"
      texts: ["the bins go out tonight", "I wonder where he's got to.", "We won!!!", "You need to send the form back by Friday or they'll cancel the whole application and keep the fee.", "What she needs is a holiday", "id love a tea if youre making one", "How he did it is a mystery.", "Running hurts my knees", "She asked whether we were open.", "Doors open at seven", "that's a huge dog 😳", "Passengers must keep their bags with them."]
    "interrogative":
      description: "built as a question"
      texts: ["do the bins go out tonight", "Where has he got to?", "Are you kidding me!!!", "If I send the form back on Friday, will they still process it before the end of the month.", "Could you pass the salt", "whos making tea", "How did he do it", "Who cares.", "Isn't she lovely!", "To whom should the cheque be made out?", "is that a dog or a horse 😳", "have you got your bags"]
    "imperative":
      description: "built as a command"
      texts: ["put the bins out", "Tell me where he's got to.", "Have a great weekend!!!", "If the form hasn't come by Friday, ring the office and ask for Maureen in accounts.", "Guess what?", "lets have a tea", "Don't ask how he did it.", "Do sit down", "Somebody call a plumber.", "Never mix bleach and vinegar", "look at the size of that dog 😳", "Please keep your bags with you at all times."]
    "exclamative":
      description: "built with what or how to exclaim"
      texts: ["what a stink those bins make", "How he's grown!", "What a game!!!", "What an absolute waste of a Friday afternoon that whole business with the form turned out to be.", "How kind of you", "what lovely tea", "How easily he did it.", "Oh how my knees ache", "What fools we were.", "How strange that nobody noticed", "what a huge dog 😳", "Goodness, what a lot of bags you've brought."]
form_comparison_degree:
  instruction: "What kind of comparison does the text make?"
  language: en
  labels:
    "more/less":
      description: "one thing exceeds or falls short of another"
      texts: ["the old model was quieter", "Rents here are 20% higher than across the river.", "Train beats driving any day", "Having used both for about six months at work, I find the cheap one far less annoying to clean.", "she's taller than her dad now 😭", "Group B recovered more slowly.", "Sequel isn't a patch on the original", "i prefer the blue", "Exports outpaced imports in May.", "This year's exam was way harder", "Not as spicy as last time.", "Ours uses half the power of theirs"]
    "equal":
      description: "two things are put on a level"
      texts: ["just as loud as the old one", "Rents here match those across the river.", "Train or car, takes the same time", "Having used both for about six months at work, I honestly can't tell the cheap one from the branded one.", "she's as tall as me now 😭", "The two groups recovered equally fast.", "Sequel is on a par with the original", "blue or green, nothing between them", "Exports were level with imports in May.", "This year's exam was no different from last year's", "Tastes exactly like my nan's.", "Both draw an identical 40W"]
    "superlative":
      description: "one thing is put above or below all the rest"
      texts: ["quietest fan ive owned", "Rents here are the highest in the county.", "Nothing beats the train", "Of the seven or eight we have tried at work over the years, this one is the least annoying to clean.", "she's the tallest in her class 😭", "Group D recovered most slowly.", "Worst sequel ever", "the blue is my favourite of the lot", "Exports hit an all-time record in May.", "Never sat a harder exam in my life", "Second to none for curry.", "Ours tops the efficiency table"]
    "no comparison":
      description: "nothing is compared"
      texts: ["the fan is very quiet", "Rents here are high.", "Best wishes, see you on the train", "I use it at work as a doorstop as well as a kettle, and the cleaner has asked me to stop.", "she's so tall 😭", "Group A recovered within a week.", "I like the sequel", "need more blue paint", "Exports are mostly timber.", "You'd better revise for that exam", "Ring me as soon as the curry comes.", "Ours has a timer and a dimmer"]
form_issue_frame:
  instruction: "Through which frame does the sentence present its issue?"
  language: en
  labels:
    "Economic":
      description: "costs, jobs and money"
      texts: ["The wind farm would bring 140 jobs and 2m a year in rates.", "legal weed = tax revenue, simple", "Without seasonal migrants, growers say, a third of the crop will go unsold.", "Every pound spent on the new prison is a pound borrowed, and the interest alone will outstrip the county's library budget.", "Scooter ban wipes out rental start-ups", "Pubs fear takings will slump under the smoking rules.", "Who's paying for all these school laptops?", "Casino lifts hotel trade by 18%", "A meat levy adds 4 a week to the family shop."]
    "Morality":
      description: "right and wrong, conscience, faith"
      texts: ["We have a sacred duty to hand the earth on unspoiled.", "profiting off addicts is just wrong idc", "Bishops say that welcoming the stranger is not optional.", "A society that locks people away and forgets them has lost something of its soul, whatever they may have done.", "Dumping scooters for others to trip on is plain selfishness", "Selling tobacco is a sin, preacher tells rally.", "What values do we teach by letting a machine write their essays?", "Casinos feed on greed", "No creature should suffer for a sandwich."]
    "Health and safety":
      description: "illness, injury and physical risk"
      texts: ["Neighbours of the turbines report headaches and lost sleep.", "todays weed is way stronger, psychosis wards are seeing it", "Doctors found scabies and untreated diabetes at the migrant centre.", "With three men to a cell built for one and windows that don't open, tuberculosis has spread along the whole wing.", "Scooter head injuries double", "Asthma admissions fell after the smoking ban.", "What are six hours of school screens doing to their eyes?", "Gambling tied to insomnia and heart trouble", "Processed meat raises bowel cancer risk."]
    "Legality":
      description: "laws, courts and jurisdiction"
      texts: ["A judge has quashed the wind farm's permit.", "state says weed's legal, feds say no, so which applies", "The removals may breach the refugee convention, counsel argued.", "Whether prisoners can be denied the vote turns on a clause that the supreme court has never been asked to interpret.", "Scooters are motor vehicles under the 1988 Act", "Tobacco firms sue over plain packs.", "Does a school have the power to search a pupil's phone?", "Casino licence appeal goes to tribunal", "Court rules that a veggie 'sausage' may be so labelled."]
    "Political strategy":
      description: "parties, votes and tactics"
      texts: ["Backing turbines could cost the premier her rural seats.", "they only dropped the weed bill to keep the coalition alive lol", "Both camps see migration as the wedge issue of the autumn.", "By announcing the prison plan on the eve of conference, the minister has boxed in his rivals and pleased the backbenches.", "Mayor's scooter U-turn hands opponents a gift", "Whips are six short on the smoking bill.", "Is the school phone ban just a pitch for older voters?", "Casino row splits ruling party", "No candidate dares mention a meat tax before the primary."]
    "Cultural identity":
      description: "tradition and way of life"
      texts: ["These hills are in our songs; turbines don't belong in them.", "coffeeshops are part of who this city is", "Newcomers have brought their own feast days to a town once known for its brass band.", "For four generations the men here have been warders, and closing the prison ends a way of life along with its slang and its club.", "Scooters jar with the old town's slow ways", "The water pipe is a heritage, cafe regulars say.", "Will children raised on tablets still speak the island's language?", "Casino 'will turn us into somewhere else'", "The Sunday roast is what makes us us."]
form_figure_of_speech:
  instruction: "Which figure of speech does the text use?"
  language: en
  labels:
    "simile":
      description: "compares with like or as"
      texts: ["slept like a dropped coat", "The cake was as dry as a beer mat.", "He defends like a man looking for his glasses", "By the third hour of the meeting my brain felt like a browser with ninety tabs open and music coming from one of them.", "Her voice is like warm gravel", "This van corners like a wardrobe 😂", "The lake lay flat as a plate.", "inbox filling up like a bath", "Prices fell like slates in a gale."]
    "metaphor":
      description: "calls one thing another"
      texts: ["my bed is a swamp of crumbs", "That cake was a brick.", "Their defence is a revolving door", "After twenty years I can tell you that this company is a museum, and those of us on the third floor are the exhibits.", "Grief is a house with no stairs", "This van is a money pit 😂", "The lake was a sheet of hammered tin.", "email is quicksand", "Debt is the engine of the whole town."]
    "hyperbole":
      description: "wild exaggeration"
      texts: ["havent slept since 2009", "That cake had nine million calories.", "My gran could have scored that and she's been dead ten years", "The meeting went on so long that several of us grew beards, raised families and retired before item four.", "I've told you a thousand times", "This van does about four yards to the gallon 😂", "The whole planet was at the lake today.", "literally infinite emails", "A coffee there costs more than my house."]
    "personification":
      description: "gives a thing human ways"
      texts: ["my bed is begging me to come back", "The cake sulked in the oven and refused to rise.", "The ball just didn't fancy going in", "The office printer waits until it knows you're in a hurry, thinks about it, and then asks for cyan.", "Winter let itself in without knocking", "The van complains all the way up hills 😂", "The lake keeps its secrets.", "my inbox is judging me", "Markets woke up grumpy."]
    "understatement":
      description: "makes a big thing sound small"
      texts: ["awake 52 hours, a touch sleepy", "The cake caught fire, which wasn't ideal.", "Lost 11-0. Room for improvement", "He deleted the customer database and all of its backups on his first morning, so there's been a bit of a chat.", "Everest is quite a walk", "Wheel came off on the motorway, slight nuisance 😂", "At minus 30 the lake is on the fresh side.", "14,000 unread, one or two to get through", "The billionaire is not short of a few quid."]
    "none":
      description: "plain literal wording"
      texts: ["slept about six hours", "I like the lemon cake.", "We lost 2-1 and played badly", "The meeting ran twenty minutes over because the projector wouldn't connect and we had to change rooms.", "She works as a voice coach", "Van failed its MOT again 😂", "The lake is 40 m deep.", "got 31 emails today", "Prices fell by 2% in June."]
form_modal_meaning:
  instruction: "What does the modal verb (can, must, may, should and so on) express here?"
  language: en
  labels:
    "ability":
      description: "being able to"
      texts: ["she can deadlift 120", "I could read at four.", "Can you swim?", "Even with the new glasses Dad can't make out the subtitles unless he sits right up against the telly.", "This model can print both sides", "couldnt get the lid off 😤", "Owls can turn their heads most of the way round.", "nobody here can speak Greek", "The old van could do 90 downhill"]
    "permission":
      description: "being allowed to"
      texts: ["mum says i can stay over", "You may now turn over your papers.", "Can I leave early on Friday?", "Residents may park in the visitor bays after 6pm provided that a permit is shown on the dashboard.", "You can't smoke in here", "could i borrow ur charger 🙏", "Under the old rules we could bring dogs.", "staff can wear jeans fridays", "Might I sit here"]
    "obligation":
      description: "being required to"
      texts: ["i have to be in by 7 tmrw", "Helmets must be worn.", "Must we fill in both sides?", "The tenant shall keep the garden tidy and return all keys by noon on the last day of the term.", "You've got to show ID now", "had to redo the whole form 😤", "All claims must reach us within 28 days.", "drivers have to log their breaks", "Candidates must not talk"]
    "inference":
      description: "a guess at what is or will be true"
      texts: ["you must be exhausted", "That'll be the postman.", "Could it be the fuse?", "They left at nine and the roads are clear, so they should be somewhere around Carlisle by now.", "It may rain later", "that cant be right 🤔", "She might have missed the bus.", "there has to be a leak somewhere", "He must have left it on the train"]
    "advice":
      description: "what would be wise"
      texts: ["you should get that looked at", "You ought to ring her.", "Should I take the job?", "If it's still making that noise after a restart, you might want to back everything up before it dies.", "You'd better bring a coat", "omg you must try the dumplings 😍", "Beginners should start with a lighter bar.", "u shouldnt text him tonight", "You could always ask for a second quote"]
    "past habit":
      description: "what used to happen"
      texts: ["grandad would fall asleep by the soup", "We used to walk to school.", "Would you go every summer, as kids?", "On Fridays the foreman would come round with the wages in brown envelopes and we'd all pretend to be busy.", "She'd hum while she ironed", "id cry every sunday night in year 7 😂", "In those days the river would freeze by December.", "the old cat would wait at the gate", "He used to smoke forty a day"]
form_editor_style_flag:
  instruction: "Which style problem would a copy editor flag?"
  language: en
  labels:
    "redundancy":
      description: "says the same thing twice"
      texts: ["Every customer gets a free gift at no cost.", "We first began in 2004", "The two twins are both identical to each other.", "In my own personal opinion, I think that we should revert back to the original plan we had at the start.", "Please RSVP and reply by Monday", "The end result was an unexpected surprise.", "Meet at 9am in the morning", "The hall is large in size and round in shape.", "Prices rose upward again once more."]
    "cliche":
      description: "leans on worn-out phrases"
      texts: ["At the end of the day, the customer is king.", "We hit the ground running in 2004", "The twins are like two peas in a pod.", "It's been a rollercoaster of a year, but we left no stone unturned and there is light at the end of the tunnel.", "Last but not least, save the date", "Only time will tell.", "The lads gave 110 percent", "The hall is a hidden gem with something for everyone.", "These prices are just the tip of the iceberg."]
    "run-on":
      description: "sentences are joined without proper punctuation"
      texts: ["The customer rang, nobody answered.", "We opened in 2004 it was a hard year", "The twins are six, they start school soon, they can't wait.", "I went to the depot to collect the order they said it hadn't come I showed them the email they still wouldn't look.", "Reply by Monday, places are limited", "The test failed we don't know why.", "Kick-off is at three, however the gates open at one", "The hall is free on Friday you can book online.", "Prices went up, sales went down, the shop closed."]
    "fragment":
      description: "is not a complete sentence"
      texts: ["Because the customer never rang back.", "Which was in 2004", "The twins, who had only just turned six.", "Although the committee, having read all forty of the letters and visited the site twice during the wettest week of the year.", "Such as names, dates and addresses", "Resulting in a failed test.", "Especially after half time", "A hall with a stage and a small kitchen at the back.", "If prices go up again."]
    "dangling modifier":
      description: "an opening phrase attaches to the wrong thing"
      texts: ["As a valued customer, we are sending you a voucher.", "Founded in 2004, the owner still runs the shop", "At the age of six, their father took the twins to sea.", "Having driven through the night and eaten nothing since Dover, the hotel was a very welcome sight.", "After reading the invitation, the date seemed wrong", "Peering into the microscope, the cells had died.", "Running for the ball, his boot came off", "Walking into the hall, the ceiling is striking.", "Covered in mould, I threw the bread away."]
    "fine":
      description: "nothing to flag"
      texts: ["Every customer gets a voucher.", "We opened in 2004", "The twins are six; they start school in autumn.", "Having driven through the night, we reached the hotel at seven and slept until the cleaners knocked.", "Please reply by Monday", "The test failed, and we don't yet know why.", "Gates open at one", "The hall, which seats 200, is free on Friday.", "If prices rise again, we will change supplier."]
