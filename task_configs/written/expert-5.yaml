# Written and labelled by a language model.
expert_manifesto_policy_area:
  instruction: "Which policy area is this manifesto sentence about?"
  language: en
  labels:
    "Economy":
      description: "tax, business and growth"
      texts: ["No rise in VAT.", "A national investment bank will back firms that the high street lenders ignore.", "Debt will be falling by the fifth year", "Small traders are the backbone of this country, and we will free them from a rates system that punishes every new shop window.", "Full expensing made permanent.", "We will close the carried interest loophole."]
    "Health":
      description: "care and medicine"
      texts: ["See a GP within a week.", "Nobody should have to pull out their own teeth for want of a dentist.", "8,000 more midwives and nurses", "We will clear the surgical backlog with evening and weekend operating lists and a scanner in every large town.", "Prescription charges will go.", "Parity for mental illness, in law and in funding."]
    "Education":
      description: "schools and universities"
      texts: ["Smaller infant classes.", "Every child deserves a qualified maths teacher.", "Scrap tuition fees", "One-word inspection grades have driven good heads out of the profession, and we will replace them with a report card.", "A library in every primary.", "Technical colleges will stand equal with universities."]
    "Defence":
      description: "the armed forces"
      texts: ["We will renew the deterrent.", "Troop numbers have been cut to the lowest level in two centuries.", "Six new frigates, built here", "Our commitment to the Alliance is unshakeable, and we will rebuild the munitions stockpiles on which it depends.", "End conscription.", "Reservists will get modern kit and more training days."]
    "Law and order":
      description: "police, courts and prisons"
      texts: ["A named officer for every neighbourhood.", "Burglars must know they will be caught.", "Life should mean life", "Victims wait three years for a trial while short jail terms turn petty offenders into career criminals.", "Ban zombie knives.", "Probation returns to public hands."]
    "Migration":
      description: "borders and asylum"
      texts: ["An annual cap on visas.", "Those fleeing war deserve safe routes, not smugglers' boats.", "End indefinite detention of asylum seekers", "Anyone who has lived and worked here for five years will have a clear and affordable path to citizenship.", "A points system, properly enforced.", "Failed claimants will be returned swiftly."]
    "Environment":
      description: "nature, pollution and climate"
      texts: ["Stop the sewage in our rivers.", "We will restore peatland and plant 60 million trees.", "No new oil licences", "Ours is the last generation that can halt the collapse of wildlife, so a third of land and sea will be protected by 2030.", "Bee-killing pesticides will be banned.", "A legal right to clean air."]
    "Housing":
      description: "homes and renting"
      texts: ["300,000 homes a year.", "No-fault evictions end on day one.", "Brownfield first", "A couple on ordinary wages once could buy by thirty; our deposit guarantee will make that true again.", "Leasehold is feudal and we will abolish it.", "Councils may take over flats left empty for two years."]
    "Transport":
      description: "roads, rail and buses"
      texts: ["Fix a million potholes.", "Villages that lost their last bus will get it back.", "Electrify the northern main line", "One ticket, capped daily, will be valid on every tram, train and ferry in the region.", "No third runway.", "Protected cycle lanes in all cities."]
    "Democracy":
      description: "elections and the constitution"
      texts: ["Votes at 16.", "The upper house will be elected, not appointed.", "Seats should match votes", "Power has been hoarded in the capital for too long, and a citizens' convention will draft a written constitution that disperses it.", "Cap donations to parties.", "Voters may recall a member who breaks the rules."]
expert_manifesto_economic_lean:
  instruction: "Which way does this manifesto sentence lean on the economy?"
  language: en
  labels:
    "left":
      description: "more state, redistribution or labour rights"
      texts: ["Water belongs in public hands.", "Those with the broadest shoulders will pay a 2% levy on fortunes above ten million.", "Sectoral bargaining for every industry", "Forty years of leaving it to the market have given us food banks in the shadow of luxury towers, and only an active state can put that right.", "Rents will be capped.", "We are proudly pro-business, which is why workers will hold a third of the seats on every board.", "Benefits will rise and sanctions will end.", "Profit has no place in the care of the elderly.", "Energy giants' windfalls will be returned to the people who paid them.", "Free childcare, funded by reversing the corporation tax cut.", "Zero-hours contracts: banned.", "A job guarantee for everyone out of work for a year."]
    "right":
      description: "more market, lower taxes or a smaller state"
      texts: ["People spend their own money best.", "The state's remaining stakes in the post and the railways will be sold.", "Two regulations out for each one in", "Forty years of subsidy and meddling have given us queues, debt and dependency, and only free enterprise can put that right.", "Inheritance tax will be abolished.", "We are the true party of workers, which is why no one will be made to fund a union or join a strike.", "Welfare must be a safety net, never a lifestyle.", "Competition between private providers will drive up standards in care.", "Rent controls destroy supply and we will repeal them.", "A single flat rate of 17%, paid for by shrinking the civil service.", "Hiring and firing: made simple.", "Governments do not create wealth; entrepreneurs do."]
    "neither":
      description: "no economic direction"
      texts: ["Our best days lie ahead.", "We want a strong economy in every region.", "Polling day is 9 May", "This programme was drawn up over eighteen months with the help of thousands of members, who met in halls and kitchens from one end of the country to the other.", "The anthem will be taught in both languages.", "Small firms employ six in ten of us.", "Ministers who lie to parliament should resign.", "Tax forms will be available online in large print.", "Our costings are set out in the annex.", "We will bid to host the athletics championships.", "Competence, honesty, hard work.", "The world of work is changing fast."]
expert_manifesto_pledge_checkable:
  instruction: "Is this manifesto sentence a pledge whose keeping could be checked?"
  language: en
  labels:
    "pledge":
      description: "commits to a definite action or outcome"
      texts: ["We will abolish the bridge toll.", "The minimum wage will reach 15 an hour by 2028.", "No new taxes on fuel in this parliament", "Within our first hundred days we will bring forward a bill giving every tenant the right to keep a pet, and it will apply to existing leases as well as new ones.", "A referendum on the treaty will be held.", "Under us the maternity unit at the county hospital reopens.", "Police numbers up by 5,000.", "The pension age stays where it is.", "Our government shall merge the two energy regulators.", "Every primary pupil gets a free breakfast from next September.", "We commit to halving the number of ministers.", "Fox snares are to be outlawed."]
    "rhetoric":
      description: "values, claims about the past or aims too loose to check"
      texts: ["We will always stand up for motorists.", "Work should pay.", "Fuel taxes rose 11 times under the last government", "Within every community in this land there is talent waiting to be unlocked, and we will strive tirelessly to build a country in which it can flourish as never before.", "We believe in the wisdom of the people.", "We will put patients at the heart of everything.", "Since 2019 we have recruited 5,000 officers.", "Pensioners deserve dignity and respect.", "Our government shall take energy seriously.", "One child in four arrives at school hungry.", "We commit to a new kind of politics.", "Animal welfare matters deeply to us."]
expert_parliament_utterance_kind:
  instruction: "What is the member doing in this line from a parliamentary record?"
  language: en
  labels:
    "question":
      description: "asks the government for information"
      texts: ["When will the bypass open?", "To ask the Secretary of State how many dental practices closed in each of the last five years.", "Perhaps the Minister could tell us what the scheme has cost.", "My constituent has waited fourteen months for a decision on her late husband's pension, so can the Minister say what is being done about the backlog and when it will be cleared?", "What assessment has been made of flood risk in the estuary", "I should be grateful to know whether the guidance covers hospices.", "Will the data be published, and if so when?", "Does clause 8 apply to tenant farmers?", "Which ports has the Department consulted?"]
    "ministerial answer":
      description: "replies for the government"
      texts: ["I will write to the hon. Lady with the figures.", "My Department does not hold that information centrally.", "Works begin in the spring, I can tell him.", "I am sorry to hear of that case; we have put 200 extra staff on pension claims, and if she sends me the details my officials will look into it today.", "The short answer to the noble Lord is yes", "We keep all such guidance under review and have no plans to alter it.", "I refer the Member to the reply I gave a moment ago.", "I can reassure her that tenant farmers are covered.", "I would be happy to meet him and the port authority at the Department."]
    "attack":
      description: "goes after political opponents"
      texts: ["They have run out of ideas and out of road.", "Twelve years, five plans and not one yard of tarmac!", "Is there anyone left on those Benches who believes a word he says?", "The party opposite crashed the economy, left a note joking about it, and now has the brass neck to lecture this House on responsibility.", "Weak, weak leadership", "She has had more positions on this than a yoga instructor.", "Their sums do not add up and they know it.", "This is a Government of the donors, by the donors.", "He should apologise to the country and go."]
    "tribute":
      description: "praises, thanks or mourns somebody"
      texts: ["She will be greatly missed.", "I congratulate the under-15s of my old school on their national title.", "We owe the lifeboat crews more than we can say.", "My predecessor served the valley for 27 years with a kindness that crossed party lines, and hardly a door I knocked on lacked a story of his help.", "Huge thanks to the Clerks and the Bill team", "Will the House join me in saluting our hospice volunteers?", "That was an outstanding maiden speech.", "He was a giant of this place and a dear friend.", "I place on record my admiration for the families who campaigned so bravely."]
    "procedure":
      description: "runs the business of the chamber"
      texts: ["Order. Order.", "I beg to move, That the Bill be now read a Second time.", "Will the hon. Gentleman give way?", "As more than thirty Members wish to speak and the winding-up speeches begin at half past six, there will be an immediate limit of four minutes.", "I beg leave to withdraw the amendment", "The Ayes have it.", "I ask unanimous consent that the quorum call be rescinded.", "I yield back the balance of my time.", "The sitting is suspended until 2.30."]
expert_resolution_paragraph_force:
  instruction: "What does this paragraph of an international resolution do?"
  language: en
  labels:
    "preamble":
      description: "recalls background or principles"
      texts: ["Recalling its previous resolutions on the matter,", "Bearing in mind that two billion people lack safe drinking water,", "Guided by the purposes of the Charter", "Whereas the Convention entered into force in 1994 and has since been ratified by a large majority of coastal and landlocked States alike,", "Having considered the report of the Working Group,", "Aware that locusts respect no borders,", "Mindful of the sovereignty of all States in the region,", "Considering that the mandate was first established for one year,", "Having regard to Article 12 of the Statute", "Recognizing that education is a human right,", "Noting that the ceasefire was signed on 4 May,", "Convinced that trade and development are linked,"]
    "condemnation":
      description: "expresses disapproval"
      texts: ["Deplores the expulsion of the monitors;", "Condemns in the strongest terms the shelling of the market;", "Regrets that no report was submitted", "Expresses its outrage at the continued recruitment of children by all parties, in flagrant disregard of the undertakings that they gave at the peace conference;", "Denounces the dumping of toxic waste off the coast;", "Is appalled by the treatment of detainees;", "Rejects as a sham the vote held under occupation;", "Finds the obstruction of aid convoys wholly unacceptable;", "Censures the authorities for closing independent newspapers", "Notes with dismay yet another missile test;", "Strongly objects to the sentences passed on the lawyers;", "Views the seizure of the vessel as an inexcusable breach of the law of the sea;"]
    "appeal":
      description: "asks others to act"
      texts: ["Urges all parties to return to talks;", "Invites donors to replenish the trust fund;", "Calls on States that have not yet done so to ratify", "Encourages Governments, in cooperation with civil society and the private sector, to collect data disaggregated by sex and age and to share good practice on a voluntary basis;", "Requests the host country to ease visa procedures;", "Recommends that flag States inspect their fleets more often;", "Presses the authorities to free the journalists;", "Asks neighbouring countries to keep their borders open;", "Exhorts creditors to show flexibility", "Reiterates its plea for safe passage for aid workers;", "Would welcome further pledges of vaccine from manufacturers, and solicits them;", "Looks to Member States to pay their arrears without delay;"]
    "decision":
      description: "itself enacts something"
      texts: ["Extends the mandate until 31 March;", "Establishes a panel of five experts;", "Adopts the budget as annexed", "Decides that the arms embargo shall no longer apply to non-lethal equipment intended solely for humanitarian or protective use, with effect from the date of this resolution;", "Proclaims 12 June an international day;", "Admits the applicant as an observer;", "Authorizes the deployment of 800 additional police;", "Appoints the external auditor for a six-year term;", "Terminates the sanctions committee", "Resolves to hold its next session in Nairobi;", "Appropriates 14.2 million for the Tribunal;", "Amends rule 37 to read as follows;"]
expert_climate_disclosure_pillar:
  instruction: "Under which heading of a climate report does this sentence belong?"
  language: en
  labels:
    "Governance":
      description: "who oversees and is accountable"
      texts: ["The Board reviews climate matters twice a year.", "Our CSO reports directly to the chief executive.", "ESG Committee: 4 meetings, 100% attendance", "Ultimate accountability rests with the Chair, supported by a steering group of divisional heads whose terms of reference were refreshed during the year.", "Non-executives received training on carbon markets.", "The Audit Committee signs off the emissions data.", "Day-to-day responsibility is delegated to the CFO.", "Two directors have energy transition expertise.", "The remuneration committee decides whether executives have earned the sustainability part of their bonus.", "Trustees hold the investment manager to account each quarter", "Each subsidiary board has named a climate lead.", "The supervisory board was briefed after the floods."]
    "Strategy":
      description: "effects on the business and its plans"
      texts: ["We are pivoting from boilers to heat pumps.", "Under a 1.5C scenario demand for our coking coal falls away after 2035.", "Low-carbon cement is our main growth bet", "The business model proved resilient in all three pathways, although in the disorderly case margins in the refining segment are squeezed for most of the next decade.", "Shorter winters threaten our lower ski resorts, so we are building up summer trade.", "Electrification opens a large market for our cables.", "Capital will shift from exploration to offshore wind.", "In the long term, vineyards may have to move south.", "Carbon costs are now built into our five-year financial plan and favour the rail business.", "We intend to exit thermal generation and reposition as a grid company", "Green mortgages set us apart with younger buyers.", "A hotter world raises sales of cooling but disrupts our cotton sourcing."]
    "Risk Management":
      description: "the process for finding and handling risks"
      texts: ["Climate is integrated into our ERM framework.", "Each hazard is scored for likelihood and impact on a 5x5 grid.", "New loans are screened with a sector heatmap", "Site managers update their registers every six months, and any item above tolerance is escalated to the second line, assigned an owner and tracked until mitigated.", "We scan the horizon for emerging regulation.", "Due diligence on acquisitions includes a flood check.", "Suppliers are assessed by questionnaire and ranked for follow-up.", "Exposures are either accepted, transferred, controlled or avoided.", "Underwriters run every coastal property through a catastrophe model before quoting.", "Workshops with each unit identify and prioritise threats", "The same taxonomy is used as for credit and operational risk.", "Controls are tested annually for effectiveness."]
    "Metrics and Targets":
      description: "measurements and goals"
      texts: ["Scope 1: 412 ktCO2e.", "We aim to halve absolute emissions by 2030 against 2019.", "Renewables share 64% (PY 51%)", "Financed emissions are calculated on an attribution basis using enterprise value including cash, and cover 78% of the book at a data quality score of 3.4.", "Intensity fell to 0.58 t per tonne of product.", "The baseline was restated for the disposal.", "Net zero across the value chain by 2045.", "Portfolio implied temperature rise is 2.4C.", "We track water withdrawn in stressed basins, in megalitres per site.", "Fleet average 96 g/km, goal 50", "Scope 2 is reported both market- and location-based.", "We are 3 points behind our interim milestone."]
expert_climate_risk_kind:
  instruction: "What kind of climate-related risk or opportunity does the company describe?"
  language: en
  labels:
    "acute physical":
      description: "extreme weather events"
      texts: ["A typhoon could shut our Luzon plant for weeks.", "Wildfire threatens 900 km of our lines.", "Hail damage to vehicles on open lots", "In July a flash flood swept through the distribution centre, destroying stock worth 14m and cutting the only access road for nine days.", "Storm surge may overtop the terminal wall.", "A sudden deep freeze can burst pipework at our Gulf sites.", "More intense hurricanes raise catastrophe claims.", "Landslides after cloudbursts block the mine railway.", "A week-long heatwave knocked out cooling at two data halls."]
    "chronic physical":
      description: "slow, lasting shifts in the climate"
      texts: ["Sea level rise will gradually erode our coastal land bank.", "Snow seasons are getting shorter.", "Thawing permafrost under pipeline supports", "As average temperatures creep up over the coming decades, the area suited to arabica in our sourcing regions is projected to shrink by about a third.", "The aquifer feeding our brewery declines year on year as rainfall dwindles.", "Warmer waters are pushing fish stocks north.", "Ever milder winters mean structurally lower heating demand.", "Ocean acidification weakens shell growth at our farms.", "Long-run glacier retreat reduces inflow to our hydro reservoirs."]
    "policy and legal":
      description: "carbon prices, rules and lawsuits"
      texts: ["Free allowances are being phased out.", "A border carbon levy would add 40 a tonne to our imports.", "Greenwashing suits against the sector", "From 2030 it will be unlawful to let offices rated below band B, and 44% of our floor area would need work to comply.", "Several cities are suing us for adaptation costs.", "Tighter fleet CO2 standards expose us to fines.", "New methane rules mandate quarterly leak surveys.", "Governments may refuse further drilling permits.", "A kerosene tax is before parliament."]
    "market shift":
      description: "customers, investors or technology turn away"
      texts: ["Buyers are deserting diesel.", "Cheaper batteries could make our peaker plants obsolete.", "Investors screening out coal raise our cost of capital", "Two of our largest automotive customers now favour suppliers of low-carbon steel, and we stand to lose those volumes to mills that have already converted.", "Shoppers are eating less beef for climate reasons.", "Corporate travellers are swapping flights for video calls.", "Graduates increasingly shun oilfield employers.", "We may back the wrong technology if ammonia beats methanol as a ship fuel.", "EVs need none of the exhaust parts that we make."]
    "opportunity":
      description: "a gain for the company"
      texts: ["Retrofit demand is a tailwind for our insulation.", "Higher carbon prices lift margins on our hydro fleet.", "LED rollout saves us 2m a year", "As cities spend more on defences against floods and storms, our water engineering practice expects its addressable market to double by the end of the decade.", "Green bonds give us cheaper funding.", "The energy transition needs a lot of copper, and we mine it.", "Longer growing seasons allow a second crop on our northern farms.", "Tax credits make our hydrogen project profitable.", "Drought-tolerant seed is our fastest growing line."]
expert_sustainability_done_or_promised:
  instruction: "Does this sustainability report sentence describe something done, a concrete target, or just talk?"
  language: en
  labels:
    "action_taken":
      description: "a concrete thing already done"
      texts: ["We shut our last coal boiler in March.", "Rooftop solar at 31 depots generated 9 GWh.", "All own-brand trays switched to card", "Two years ahead of the 2025 deadline that we had set ourselves, the Rotterdam site finished converting its dryers to recovered heat, cutting gas use by 38%.", "A fifth of the van fleet is now electric.", "We sold our oil sands holdings.", "Leak repairs saved 410 Ml of water last year.", "The bank declined 12 transactions under its Arctic policy.", "Signed a 15-yr wind PPA, delivering since Jan.", "Routine flaring has ended at every operated field.", "Farmers in our programme planted 220 km of hedgerow.", "Refrigerants were replaced with CO2 systems in 140 stores."]
    "target":
      description: "a concrete commitment for the future"
      texts: ["Coal-free by 2028.", "We will install 50 MW of rooftop solar within three years.", "100% recyclable own-brand packs by end 2027", "Building on progress at Rotterdam, we have committed to reduce absolute Scope 1 and 2 emissions by 46% by 2030 from a 2019 base, without the use of offsets.", "Every new van ordered from next January is to be electric.", "Remaining oil sands holdings are to be sold before the next AGM.", "Our goal is 20% less water per litre brewed by FY29.", "Lending to thermal coal will fall to zero this decade.", "SAF to make up 10% of uplift in 2030.", "Routine flaring must end at all fields within 24 months.", "Two thirds of suppliers by spend will have validated targets in five years' time.", "The last HFC system is scheduled for replacement in 2031."]
    "cheap_talk":
      description: "fine words with nothing to check"
      texts: ["Sustainability is in our DNA.", "We continue to explore cleaner ways of powering our operations.", "Packaging with the planet in mind", "For more than 120 years we have believed that doing well and doing good go hand in hand, and in 2024 that conviction guided us further than ever on our journey.", "We aspire to be a leader in greener logistics.", "We support the ambitions of the Paris Agreement.", "Every drop matters to us.", "The bank seeks to play its part in the transition where appropriate.", "Together, towards a brighter tomorrow.", "We made great strides in environmental stewardship.", "We engage with suppliers to foster a culture of responsibility.", "Our 40,000 colleagues are passionate about nature."]
expert_emissions_in_value_chain:
  instruction: "Are the emissions in this sentence from the company's own operations and energy, or from its value chain?"
  language: en
  labels:
    "Scope 1 or 2":
      description: "its own sites, vehicles and purchased energy"
      texts: ["Calcination in our kilns released 3.1 Mt.", "Grid electricity for our stores is the largest source.", "Diesel burned by company-owned trucks", "A faulty seal on a chiller at our Leeds bakery went unnoticed for several weeks, and the refrigerant lost added some 600 tCO2e to this year's total.", "Flaring at fields we operate fell 12%.", "We buy steam from the plant next door to run our dryers.", "Backup generators at our data centres ran for 40 hours.", "Jet fuel for the aircraft in our fleet dominates the footprint.", "Head office heating (gas): 210 t", "Methane from the herd on our own farms is included.", "Charging our forklifts raised metered power use.", "SF6 escaped from switchgear at three of our substations."]
    "Scope 3":
      description: "suppliers, customers, investments and travel"
      texts: ["The cement that we buy embodies 3.1 Mt.", "Electricity used by customers to run our washing machines is the largest source.", "Diesel burned by third-party hauliers", "Because most of our wheat is grown by independent farmers, the nitrous oxide from their fertiliser has had to be estimated from regional averages and purchase volumes.", "Combustion of the fuel we sell fell 12%.", "Staff commuting rebounded as offices reopened.", "Our loan book finances about 9 MtCO2e.", "Employees' flights on commercial airlines doubled.", "Landfilling of sold packaging: 210 t", "Methane from suppliers' dairy herds is included.", "Restaurants run by franchisees account for a third.", "Contract manufacturers in Asia rely on coal power to assemble our handsets."]
expert_school_inspection_finding:
  instruction: "Does this sentence from a school inspection report describe a strength or a weakness?"
  language: en
  labels:
    "strength":
      description: "something that the school does well"
      texts: ["Low-level disruption is rare.", "Pupils who fall behind in phonics are spotted quickly and catch up.", "Governors are not afraid to ask hard questions", "From a very low base at the last inspection, when too many pupils were missing lessons, leaders have worked doggedly with families and persistent absence is now well below average.", "No time is wasted in the early years.", "Teachers address misconceptions before moving on.", "The history curriculum builds logically from Year 3 to Year 6.", "Pupils with SEND lose nothing of the full curriculum.", "Staff say that their workload is taken seriously.", "Bullying, on the few occasions it occurs, is stopped.", "Almost every sixth former goes on to a sustained destination.", "Disadvantaged pupils do as well as their peers nationally."]
    "area for improvement":
      description: "something that the school needs to do better"
      texts: ["Chatter often goes unchecked.", "The books given to the weakest readers do not match the sounds they know.", "Governors accept what they are told too readily", "Leaders are ambitious and have written detailed, well-presented plans for every foundation subject, but these have yet to make much difference to what pupils actually remember.", "Children in Reception drift between activities.", "Teachers move on before pupils are secure.", "Assessment in history is at an early stage.", "Support plans for pupils with SEND are too generic to be useful.", "Leaders' view of the school is overly generous.", "Some pupils have stopped reporting bullying because little changes.", "Careers advice comes too late to inform choices.", "The most able find the work easy."]
expert_learning_outcome_level:
  instruction: "Which level of thinking does this learning outcome or exam task call for?"
  language: en
  labels:
    "Remember":
      description: "recall facts"
      texts: ["Name the cranial nerves.", "State Ohm's law. [1 mark]", "In which year was the treaty signed?", "By the end of week 2 trainees will be able to list, from memory and in order, the seven steps of the hand hygiene protocol.", "Give the French for 'library'", "Label the parts of the flower on the diagram.", "Recite the four elements of a valid contract.", "What does SQL stand for?", "Match each composer to his century."]
    "Understand":
      description: "explain or restate ideas"
      texts: ["Explain why ice floats.", "Put the second stanza into your own words.", "Summarise how a bill becomes law", "Students will be able to describe, in terms a patient could follow, what insulin does and why its absence raises blood sugar.", "What is meant by opportunity cost? Illustrate with an example.", "Say what the graph is showing.", "Outline the main idea of natural selection. [3]", "Show that you grasp why recursion needs a base case.", "Paraphrase the safeguarding policy for a new volunteer."]
    "Apply":
      description: "use a known method on a given case"
      texts: ["Solve 3x + 7 = 22.", "Calculate the drip rate for 1 L over 8 h at 20 drops/mL.", "Put these ten verbs into the passé composé", "Using the straight-line method, work out the year 3 depreciation on a van bought for 24,000 with a residual value of 4,000 and a five-year life.", "Perform CPR on the manikin.", "Run Dijkstra's algorithm on the graph below.", "Transpose the melody up a major third.", "Find the current through R2. [4 marks]", "Learners will wire a two-way switch following the standard diagram."]
    "Analyse":
      description: "break down, compare and find structure"
      texts: ["Compare and contrast the two speeches.", "What unstated assumptions underlie the author's argument?", "Trace the fault to its source using the logs", "Given five years of accounts, separate the effects of price, volume and mix on the firm's margin and work out how they interact.", "Distinguish fact from inference in the witness statement.", "How do imagery and metre work together in the poem?", "Break the sonata movement into its sections and map the key relationships.", "Identify patterns and outliers in the outbreak data.", "Examine how economic and religious causes of the revolt were connected."]
    "Evaluate":
      description: "make and defend a judgement"
      texts: ["Was appeasement justified?", "Critically appraise the trial and decide whether it should change practice.", "Which of the 3 bids is best? Defend your choice", "'The minimum wage does more harm than good.' To what extent do you agree? Reach a supported verdict. [25 marks]", "Rate the reliability of Source B.", "Judge a peer's prototype against the client's criteria.", "Assess whether the sentence was proportionate.", "Weigh the merits of the two translations and recommend one.", "Students will argue for or against the dam on the evidence."]
    "Create":
      description: "produce something original"
      texts: ["Compose a 16-bar melody.", "Design an experiment of your own to test whether plants respond to sound.", "Write an alternative ending", "Working in teams, learners will devise, build and pitch an original mobile app that meets a need they have found in their community.", "Invent a board game that teaches fractions.", "Draft a constitution for a colony on Mars.", "Develop a new marketing campaign from scratch.", "Choreograph a two-minute duet.", "Propose a novel hypothesis and a model to go with it."]
expert_consultation_response_position:
  instruction: "What position does this response to a government consultation take on the proposal?"
  language: en
  labels:
    "Support":
      description: "backs it as it stands"
      texts: ["Agree. Long overdue.", "The Institute endorses the draft standard in full and sees no need for amendment.", "Q4: yes", "Some in our sector will tell you that the reporting burden is intolerable; having piloted the template at six sites we found it took an afternoon, and we urge the Department to press ahead.", "We have no objection whatever.", "Our members have been calling for exactly this since 2015.", "The levy is proportionate and well targeted.", "As a head teacher I cant wait for this to come in", "Please finalize the rule as proposed.", "It would be a serious mistake to water this down.", "The Council resolved unanimously to back the new boundaries.", "A single licence will end years of confusion and we welcome it."]
    "Support with conditions":
      description: "backs it only with changes or safeguards"
      texts: ["Yes, provided it is funded.", "The Institute can endorse the standard if paragraph 14 is redrafted.", "Q4: agree in principle, but 6 months is too short", "We are content for the duty to be introduced so long as firms with fewer than ten staff are exempt and the template is aligned with the return that we already file.", "Our backing depends on a right of appeal.", "Right idea; needs a sunset clause before we could sign up.", "The levy is acceptable only where receipts are ring-fenced.", "As a head teacher im for it as long as we get cover for the training days", "Finalize the rule, subject to a safe harbor for good-faith errors.", "We would welcome the scheme once rural clinics are brought within it.", "The Council accepts the boundaries on the proviso that the two villages stay in one ward.", "A single licence gets our vote, assuming existing permits are grandfathered."]
    "Oppose":
      description: "rejects it"
      texts: ["Withdraw it.", "The Institute considers the draft unworkable and beyond repair.", "Q4: no", "We share the Department's aims and are grateful for the constructive way in which officials have engaged, but the duty would achieve none of them and should not proceed in any form.", "The status quo is preferable.", "No transition period, however long, would make this acceptable to our members.", "The levy is a tax on jobs.", "As a head teacher this is the last thing we need", "The agency lacks statutory authority for the rule and must abandon it.", "This is a solution in search of a problem.", "The Council resolved to fight the new boundaries.", "A single licence would wipe out small operators, and we cannot support it."]
    "No position":
      description: "gives information or declines to take a side"
      texts: ["No comment.", "The Institute's members are evenly divided, so it offers no view.", "Q4: n/a", "We are a trade body for 340 independent laboratories employing some 9,000 people, and this response was prepared by our technical committee following a survey in May.", "This falls outside our remit.", "Could you clarify whether charities are in scope?", "Whether to have a levy is a matter for ministers; we attach cost data for information.", "As a head teacher I dont know enough yet to say", "We request a 30-day extension of the comment period.", "Please treat our submission as confidential.", "The Council noted the proposals.", "Table 2 cites the 2018 figure; the 2022 one is now available."]
expert_foi_reply_discloses:
  instruction: "Does this reply to a freedom of information request give the information?"
  language: en
  labels:
    "released":
      description: "the information is provided"
      texts: ["The figure is 214.", "Please find the minutes attached in full.", "Spend on agency staff: 1.82m (22/23), 2.04m (23/24)", "We considered whether the commercial interests exemption applied, but concluded that the balance of public interest lies in openness, and the contract is therefore enclosed.", "On internal review the earlier refusal is overturned; the report follows.", "Three of our schools contain the concrete in question, as listed below.", "All 61 responsive pages are provided without redaction.", "No complaints were upheld that year, out of nine received.", "Sorry for the delay, the spreadsheet you asked for is with this email.", "Although not obliged to create new records, we have compiled the table for you.", "The cameras were switched on on 3 June and have issued 5,120 notices.", "In answer to Q2, yes, the Minister attended."]
    "withheld":
      description: "the information is not provided"
      texts: ["We can neither confirm nor deny.", "The minutes relate to the formulation of policy and are exempt.", "Est. 140 staff hours, which exceeds the cost limit", "We recognise the strong public interest in transparency and are committed to being as open as possible, but on this occasion it is outweighed by the prejudice to the supplier.", "On internal review the earlier refusal is upheld.", "Naming the schools would endanger safety, so we will not do so.", "All 61 responsive pages are protected by attorney-client privilege.", "With numbers this small individuals could be identified, and the figure is suppressed.", "Your request is considered vexatious.", "Please find attached our notice explaining why the table cannot be supplied.", "Disclosure of camera sites would assist offenders.", "The report is intended for publication next year and won't be shared before then."]
