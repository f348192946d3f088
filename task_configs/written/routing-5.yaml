# Written and labelled by a language model.
routing_dev_frontend_backend:
  instruction: "Which team should take this ticket or question?"
  language: en
  labels:
    "frontend":
      description: "what runs in the browser"
      texts: ["why does z-index 9999 still go under the header", "Make the modal trap focus and close on Esc", "safari has broken 100vh AGAIN i give up", "container queries are so good, deleted 300 lines today 🎉", "The spinner keeps going after the list has rendered.", "API returns the right dates, I checked in the network tab, but the picker shows the day before for anyone west of London", "useEffect fires twice?", "who shipped a 4MB hero image, the page jumps about like a frog", "dark mode looks gorgeous, nice work", "swap the icon font for inline svgs", "Labels overlap on the chart below 400px.", "tailwind classes missing in prod build"]
    "backend":
      description: "what runs on the server"
      texts: ["why does the worker pick up the same job twice", "Make the payment webhook idempotent", "the ORM is doing 1 query per row AGAIN i give up", "p99 down from 2s to 90ms with one redis cache 🎉", "The nightly cron did not run on the 31st.", "The button works and the form posts the right payload, I checked in the network tab, but the endpoint answers 500 whenever the surname has an apostrophe", "connection pool exhausted?", "who ran a migration that locks the users table at NOON", "new rate limiter held up beautifully, nice work", "rehash the passwords with argon2", "The Kafka consumer is six hours behind.", "gunicorn workers killed, out of memory"]
routing_ledger_in_or_out:
  instruction: "For the writer, is this money coming in or going out?"
  language: en
  labels:
    "credit":
      description: "money received"
      texts: ["ACME LTD SALARY MAR 2,140.55", "what's this 38.20 from the energy company, did they overcharge me before?", "Put the 600 from the lodger under rent", "eleven months of chasing and the client coughs up HALF", "tax rebate!!! 412 quid I didn't know I was owed 🥳", "The shoes went back and the shop has reversed the charge.", "Gran slipped me fifty for my birthday and I've banked it, does that need to go in the spreadsheet or can it be our secret", "INT EARNED 0.43", "insurer's payout is an insult, 900 for a car worth 3k", "log the dividend", "Sold the kayak, 220.", "is the cashback taxable"]
    "debit":
      description: "money paid"
      texts: ["DD CITY WATER MAR 41.10", "what's this 38.20 to the energy company, I thought I'd switched?", "Put the 600 for the landlord under rent", "eleven months after I cancelled and the gym is STILL helping itself", "final mortgage instalment!!! the house is ours 🥳", "I refunded a customer for the shoes.", "Slipped my grandson fifty for his birthday, does that need to go in the spreadsheet or can it be our secret", "OVERDRAFT INT 4.43", "credit card annual fee has doubled, the cheek", "log my cleaner's wages", "Treated myself to a kayak, 220.", "can i offset the donation"]
routing_hospital_job_clinical:
  instruction: "Is the hospital job in this message a clinical one?"
  language: en
  labels:
    "clinical":
      description: "examines or treats patients"
      texts: ["Staff Nurse, ICU, nights", "is the midwife post open to newly qualified?", "Readvertise the anaesthetist job, both candidates withdrew", "third time you've lost my application for the physio rotation, shambles", "Got the radiographer job!!! start in May 🎉", "I've spent six years on ambulances as a paramedic and would like something indoors with the same sort of work and fewer stairs", "locum ortho reg needed sat", "that salary for a speech and language therapist with a masters is insulting", "We are two phlebotomists short.", "loved shadowing the audiologist, where do I apply", "Consultant, Old Age Psychiatry (0.8 WTE)", "find cover for the dietitian on the renal ward"]
    "non-clinical":
      description: "keeps the place running"
      texts: ["Switchboard Operator, nights", "is the medical records clerk post open to school leavers?", "Readvertise the boiler engineer job, both candidates withdrew", "third time you've lost my application for the laundry, shambles", "Got the payroll officer job!!! start in May 🎉", "I've spent six years as a nurse and my back has had enough, so I'm applying for the desk job in procurement", "agency chef needed sat", "that salary for a network administrator with a masters is insulting", "We are two car park attendants short.", "loved shadowing the press officer, where do I apply", "Consultant, Finance Transformation (0.8 WTE)", "find cover for the receptionist in cardiology"]
routing_maths_forum_stats:
  instruction: "Does the post belong on the statistics board or the geometry board?"
  language: en
  labels:
    "statistics":
      description: "data, chance and inference"
      texts: ["is n=12 enough for a t test", "Explain a confidence interval like I'm five", "supervisor wants me to keep dropping outliers until p<.05 and I am livid", "bootstrapping feels like cheating and I love it", "The residuals fan out to the right.", "I asked 200 customers to rate us from 1 to 5 in two different shops and my boss wants to know whether 3.9 is really better than 3.7", "area under the bell curve beyond 2 sd?", "SPSS gave me six tables and not one says if it worked, hate this", "Bayes finally clicked thanks to the disease test example 🙏", "check my chi square pls", "Mean and median are far apart in my salary data.", "poisson or binomial for goals"]
    "geometry":
      description: "shapes, angles and space"
      texts: ["is SSA enough for congruence", "Explain why the angle in a semicircle is always 90", "teacher docked me for not 'proving' two obviously parallel lines and I am livid", "only five Platonic solids can exist and I love it", "The three medians meet at one point in every drawing I make.", "I'm building a six-sided planter from 200mm boards and need to know what to set the saw to so that the corners close up", "volume of a cone with the top cut off?", "compass slipped on the last arc of my pentagon, hate this", "Pythagoras finally clicked thanks to the rearranged squares 🙏", "check my tangent construction pls", "The diagonals of my shed base differ by 4cm.", "will the sofa go round the corner, dims below"]
routing_code_language_tag:
  instruction: "Which language tag fits the post?"
  language: en
  labels:
    "python":
      description: "about Python"
      texts: ["why does my default list argument remember the last call", "Rewrite this loop as a comprehension", "pip, conda, poetry, venv and NOTHING can find numpy. i hate it here", "f-strings with = at the end, how did I not know, debugging is a joy now", "SettingWithCopyWarning appears on line 40.", "Coming from Java and wondering if there's a reason every method needs self written out, or whether I've set something up wrong", "if __name__ thing, what for?", "one tab among the spaces cost me 2 hours", "Django admin gave me a whole back office for free, amazing", "add type hints so mypy shuts up", "Threads give no speedup, presumably the GIL.", "'NoneType' object is not subscriptable"]
    "rust":
      description: "about Rust"
      texts: ["why can't I borrow this as mutable twice when they're different fields", "Rewrite this without the unwraps", "three days on a linked list and the compiler STILL says no. i hate it here", "exhaustive match caught every case after my refactor, what a joy", "cargo build takes nine minutes from clean.", "Coming from Python and wondering why there are two kinds of string and why every function seems to want the one I haven't got", "Rc<RefCell<T>> or Arc<Mutex<T>>?", "future is not Send, 80 lines of error, thanks tokio", "serde derive is pure magic", "add whatever lifetime makes clippy shut up", "The trait is implemented in another crate.", "value used here after move"]
    "sql":
      description: "about SQL"
      texts: ["why does NOT IN return nothing when theres a null", "Rewrite this subquery as a join", "forgot the WHERE and now every customer is called Test. i hate it here", "window functions!! running totals in one line, what a joy", "The totals double when I bring in the payments table.", "Coming from Excel and wondering how to get only the latest order for each customer, grouping gives me the date but loses the other columns", "HAVING vs WHERE?", "900 line stored procedure and not one comment, who does this", "recursive CTE did the whole org chart, amazing", "make it an upsert", "The planner ignores my index.", "column must appear in the GROUP BY clause"]
routing_trade_job_title:
  instruction: "Which kind of workplace is this job in?"
  language: en
  labels:
    "kitchen":
      description: "restaurants and catering"
      texts: ["Chef de Partie, 4 days on 3 off", "what does a commis earn in a hotel these days?", "Find me a KP for tonight, ours has walked out", "hired as sous and I've spent 3 weeks peeling spuds, joke", "promoted to the pastry section!!! 🎉", "I have five years on the grill and sauté at a 200-cover place and can run the pass when the boss is off", "line cook wanted asap", "split shifts and no share of tips for the dishwashers, shameful", "Our saucier retires in June.", "is a stage always unpaid", "best pizzaiolo we ever had, hire him", "Expediter (weekends)"]
    "film set":
      description: "film and television production"
      texts: ["Best Boy, 6 week block", "what does a focus puller earn on commercials these days?", "Find me a boom op for tomorrow, ours has lost his car", "hired as 3rd AD and I've spent 3 weeks guarding a cone, joke", "first credit as gaffer!!! 🎉", "I have five years in continuity on a soap and can tell you which hand the cup was in for any take since 2019", "dolly grip wanted asap", "16 hour days and the runners arent even paid mileage, shameful", "Our Foley artist retires in June.", "does a stand-in get a credit", "best clapper loader we ever had, hire her", "Stunt double (5ft 4, can ride)"]
    "ship":
      description: "work at sea"
      texts: ["Bosun, 8 weeks on 8 off", "what does a second mate earn on tankers these days?", "Find me an AB by the evening tide, ours has missed his flight", "signed on as a deck cadet and I've spent 3 months chipping rust, joke", "got my master's ticket!!! 🎉", "I have five years as an oiler on ferries, all my STCW certificates are in date and I can join at any port", "trawler hand wanted asap", "contract ended in March and the owners still won't send a relief for the chief officer, shameful", "Our purser retires in June.", "does a yacht stew need an ENG1", "best coxswain we ever had, hire her", "Helmsman (river barges)"]
routing_devops_tag:
  instruction: "Tag the technical question."
  language: en
  labels:
    "git":
      description: "version control"
      texts: ["what is a detached HEAD and should I be scared", "Squash these 14 into one and keep the first message", "colleague force pushed over my whole week. I am going for a walk", "reflog just saved my life 🙏", "The same conflict comes back at every step of the rebase.", "I committed a 900MB video three months ago, deleted it the next day, and cloning still takes forever for everybody", "stash pop on wrong branch, undo?", "submodules are a crime against humanity", "bisect found the bug in 6 steps, magic", "stop tracking the Dockerfile.local", "Every line shows as changed after a Windows checkout.", "cherry pick a range"]
    "docker":
      description: "containers and images"
      texts: ["CMD vs ENTRYPOINT, whats the actual difference", "Shrink this image, 2.3GB for a hello world is silly", "change one line and it rebuilds every layer. I am going for a walk", "multi stage build got us down to 18MB 🙏", "The container exits at once with code 0.", "The app in one service can't reach the database in the other on localhost even though both are in the same compose file and both say they're up", "files in the volume owned by root?", "dangling images ate 80 gigs of my laptop, ridiculous", "new hire had the whole stack up with one command, magic", "publish 8080 as 80", "It was built on an M1 and gives exec format error on the server.", "COPY cant see parent folder"]
    "regex":
      description: "patterns for matching text"
      texts: ["why does .* swallow everything up to the LAST quote", "Match a postcode with or without the space", "one nested quantifier took the site down for an hour. I am going for a walk", "named groups make it so readable, wish I'd known years ago 🙏", "The dot also matches things that aren't a dot.", "I need every line in a commit log that has a ticket number like AB-123 but not the ones where it's inside square brackets", "lookbehind must be fixed width?", "four backslashes to find one backslash, ridiculous", "one find and replace with $1 fixed 3000 files, magic", "make it case insensitive and whole words only", "The caret only anchors on the first line.", "validate hex colour, 3 or 6 chars"]
    "networking":
      description: "addresses, routes and packets"
      texts: ["how many hosts in a /27", "Put the printers on their own VLAN", "ISP has stuck me behind CGNAT without a word. I am going for a walk", "it was the MTU!!! tunnel's flying now 🙏", "Traceroute dies at the third hop.", "Two machines on the same switch can both reach the internet but can't ping each other, and the ARP table shows incomplete", "SYN sent, no ACK, firewall?", "someone plugged both ends of a cable into the wall and flooded the whole office, ridiculous", "IPv6 just worked first time, magic", "reserve a DHCP lease for the nas", "We see 4% packet loss every evening.", "BGP session flapping"]
routing_farm_ledger:
  instruction: "Under which heading does the farm's bookkeeper put this?"
  language: en
  labels:
    "Livestock":
      description: "animals, their feed and their care"
      texts: ["EWE NUTS 2T BULK 612.00", "was the 340 to the vet for the caesarean or the TB test?", "Pay the shearers today, 410 head", "ear tags have gone up AGAIN and half of them fall out", "tup made 2,200 at the sale, over the moon 🐏", "The knackerman took the old cow on Tuesday and left his ticket under a stone on the wall, so it's a bit damp but I think it says 95", "AI straws x20", "milk replacer at that price, I may as well give the calves champagne", "Foot trimmer came for 31 cows.", "code the wormer and fly pour-on", "hoggs graded really well, best cheque this year", "do the laying pullets go in as stock"]
    "Crops":
      description: "seed, fertiliser, sprays and harvests"
      texts: ["UREA 46% 28T 9,940.00", "was the 340 to the agronomist for the soil tests or the walk round?", "Pay for the seed barley today, we lose the discount Friday", "glyphosate has gone up AGAIN and the blackgrass just laughs", "wheat made milling spec, full premium, over the moon 🌾", "The merchant has knocked eleven pounds a tonne off the rape for moisture, though it was bone dry by our meter when the lorry left", "slug pellets x20", "blight spray every 5 days at that price, why do I grow spuds", "Lime was spread on the top 40 acres.", "code the clover mix for the fallow", "beet sugars really high, best cheque this year", "does unsold grain go in as stock"]
    "Machinery":
      description: "tractors, implements and their upkeep"
      texts: ["HYD HOSE + COUPLINGS 86.40", "was the 340 to the dealer for the PTO shaft or the call-out?", "Pay the last instalment on the telehandler today", "combine threw a bearing AGAIN, 1,900 and two dry days lost", "old Massey made 11k at the sale, over the moon 🚜", "The fitter came out to the baler on Sunday, plugged in a laptop for four minutes and the bill is more than my first car cost", "plough points x20", "a rear tyre at that price, is it made of gold", "The quad has had its service.", "code the grease and filters", "secondhand sprayer was a steal, runs like new", "do we depreciate the cattle trailer"]
    "Property":
      description: "land, buildings and boundaries"
      texts: ["MICHAELMAS RENT 64 AC 4,800.00", "was the 340 to the roofer for the barn or the farmhouse?", "Pay the fencing lad today, 300 metres", "someone's rammed the gate AGAIN, new posts and all", "planning came through for the old dairy, architect worth every penny 🏠", "The drains under the bottom meadow have collapsed and the man with the digger reckons three days, plus pipe, plus stone", "gutter brackets x20", "concrete at that price, the yard can stay as mud", "The pylon wayleave has come in.", "code the dry stone walling", "track's resurfaced and the postman is speaking to us again", "does the surveyor's boundary report go in this year"]
routing_card_spend_category:
  instruction: "Which budget category does the card payment fall under?"
  language: en
  labels:
    "groceries":
      description: "food shopping for home"
      texts: ["ALDI STORE 0412 63.18", "was the 9.40 at the butcher me or you?", "Split the Costco run, it was nearly all freezer stuff and rice", "80 quid for two bags and there's still nothing for dinner", "yellow sticker haul, week of meals for 14!! 💪", "The veg box went out twice this month because of the way the Thursdays fell.", "milk bread eggs 5.75", "Lidl charged me for 11 cucumbers, I bought ONE", "how much did the big Christmas food shop come to"]
    "eating out":
      description: "restaurants, cafes and takeaways"
      texts: ["NANDOS 2291 34.60", "was the 9.40 at Pret me or you?", "Split the curry house bill, Sam had the lamb", "a 15% service charge for being ignored for an hour", "anniversary tasting menu, worth every penny!! 🥂", "The pizza came to more than usual because we had the sides and tipped the rider.", "flat white + bun 6.75", "drive thru charged me twice and forgot the fries", "how much have I given Starbucks this year"]
    "getting around":
      description: "fares, fuel and parking"
      texts: ["SHELL PUMP 6 58.02", "was the 9.40 Uber me or you?", "Spread the season ticket over twelve months", "18 quid to park at the hospital, vultures", "railcard paid for itself in one trip!! 🚆", "The bridge toll goes out automatically each time I visit Mum, so there are eight of them.", "tram x2 5.20", "forgot to tap out and got stung for the maximum", "how much have those hire scooters cost me"]
    "subscriptions":
      description: "recurring digital services"
      texts: ["SPOTIFY P2F81 11.99", "is the 2.99 to Apple every month the storage thing?", "Flag Netflix if it goes up again", "free trial quietly turned into 89 a year, snakes", "Duolingo family plan between six of us is a steal!! 🦉", "The newspaper renews on the 3rd though I only open it for the crossword.", "dropbox annual 95.88", "Adobe want a fee to let me LEAVE", "how many streaming things are we paying for"]
    "health":
      description: "medicine, teeth and eyes"
      texts: ["SPECSAVERS 118 149.00", "was the 9.90 at the chemist the antibiotics?", "Spread the root canal over three months", "65 for ten minutes with the hygienist and a telling off", "osteopath fixed my neck in one go, best 50 I ever spent!!", "The counsellor has put her sessions up by five pounds from April, which seems fair.", "hayfever tabs 4.25", "hearing aid batteries doubled in price, shameless", "how much has the physio come to since the op"]
routing_creative_software_board:
  instruction: "Which board of a creators' forum is the post for?"
  language: en
  labels:
    "3d-modelling":
      description: "meshes and renders"
      texts: ["why is half my mesh black, normals?", "Critique my topology, be brutal", "11 hour render and the fireflies are STILL there", "finished the donut!!! 🍩", "The elbow collapses when the rig bends.", "I unwrapped the whole dragon by hand and the checker pattern is fine everywhere but the wings, where it stretches like toffee", "ngons ok on flat faces?", "booleans have wrecked my bevels, hate this", "geometry nodes are so much fun"]
    "audio-production":
      description: "recording and mixing sound"
      texts: ["why does my kick vanish when the bass comes in?", "Critique my mix, be brutal", "perfect vocal take and the fridge is humming all through it", "first master that sounds good in the car!!! 🎧", "There's 40ms of latency when I monitor.", "I've hung duvets on every wall of the box room and the voiceover still sounds like I'm talking in a bucket", "-14 LUFS or louder?", "Ableton crashed and took my plugins with it, hate this", "sidechaining is so much fun"]
    "video-editing":
      description: "cutting and grading footage"
      texts: ["why does 24fps stutter on a 30 timeline?", "Critique my showreel's pacing, be brutal", "Premiere died at 98% of the export AGAIN", "first wedding film delivered and the bride cried!!! 🎬", "The log footage looks grey even with the LUT.", "I have three angles of the same interview with no timecode and the client wants a two minute cut with b-roll by Monday", "proxies for 4k on a laptop?", "client wants 'just a vertical version' of 40 wide shots, hate this", "J cuts make everything feel so much smoother"]
    "typography":
      description: "fonts and lettering"
      texts: ["what pairs well with Garamond?", "Critique my lowercase g, be brutal", "the kerning on that shop sign makes me want to scream", "released my first variable font!!!", "The justified column is full of rivers.", "The book is set in 10 on 13 and my older readers say it's tiring, should I go up a point or choose a face with a bigger x-height", "en dash or em, spaced?", "client has asked for Papyrus, hate this", "old style numerals are so pretty"]
    "game-dev":
      description: "making games"
      texts: ["why does my player fall through the floor at high speed?", "Playtest my first level, be brutal", "2 years of work, 31 wishlists, thanks Steam", "finished my first jam entry!!! 🕹️", "Enemies get stuck on the corners of the navmesh.", "Testers either hoard every potion until the credits or run out by the second boss, and I can't find a drop rate that suits both", "godot or unity for 2d?", "save files break with every patch, hate this", "coyote time made the jumping feel so good"]
routing_charity_fund:
  instruction: "Which of the foundation's funds is the message about?"
  language: en
  labels:
    "Homelessness":
      description: "people without a home"
      texts: ["does the night shelter need sleeping bags or is cash better?", "Put my 50 towards the rough sleepers' outreach van", "you turned a man away at minus three because he had a dog. appalling", "Two years ago I was in a doorway and today I got my own keys. Thank you", "We have 14 families in B&Bs this week.", "Our office would like to do the sponsored sleep-out in March, but some feel it's a bit tasteless and I said I'd ask what you think", "fund more deposits for sofa surfers", "hostel closing and not a word to donors, furious", "so glad the housing first flats are full 🏠"]
    "Animal Welfare":
      description: "rescue and care of animals"
      texts: ["do you take old towels for the kennels?", "Put my 50 towards the donkeys", "reported that starving pony three times and nobody came. appalling", "Two years ago she was a terrified stray and today she's snoring on my bed. Thank you", "We have 60 ex-battery hens arriving on Friday.", "My mother wanted her savings to go on neutering the feral colony behind the hospital, which she fed every night for twenty years", "fund the hedgehog hospital", "rehoming fee doubled and you wonder why the cattery's full", "so glad the oiled seabirds pulled through"]
    "Medical Research":
      description: "the search for treatments"
      texts: ["how much of my gift actually reaches the lab?", "Put my 50 towards pancreatic, it took my dad", "thirty years of 'breakthroughs' on MND and still nothing. appalling", "The trial you paid for is why I'm here to see my son marry. Thank you", "We have three PhD students starting on the dementia biomarker work.", "I'd like to leave my brain to the Parkinson's tissue bank as well as something in my will, and need to know whom my family should ring", "fund more on endometriosis", "why is the leukaemia study I helped pay for behind a paywall, furious", "so glad the gene therapy's reached phase 2 🧬"]
    "Disaster Relief":
      description: "emergencies such as floods and earthquakes"
      texts: ["are the trucks getting through to the quake zone?", "Put my 50 towards the cyclone appeal", "tents sat at the port for 3 weeks while people slept in the rubble. appalling", "Your boat took us off our roof and your people fed us for a month. Thank you", "We have 9,000 evacuated from around the volcano.", "The school has collected forty boxes of coats since seeing the landslide on the news, is it any use sending them or do they just clog things up", "airlift more purification tablets", "wildfire appeal closed after a week and the town's still ash, furious", "so glad the search teams got there the first night"]
    "Heritage":
      description: "old buildings and historic objects"
      texts: ["is our 1790 windmill eligible?", "Put my 50 towards the cathedral roof", "PLASTIC windows in a listed almshouse, with your money. appalling", "Heard the bells for the first time since 1962 and wept. Thank you", "We have death watch beetle in the tithe barn.", "A group of us have been restoring a steam locomotive at weekends for eighteen years and only the boiler now stands between us and the rails", "fund the tapestry conservation", "pier left to rot while you pay for a gift shop, furious", "so glad the art deco lido's been saved"]
routing_job_family_fine:
  instruction: "Put the job title or the jobseeker's note into a job family."
  language: en
  labels:
    "accounting":
      description: "books, tax and audit"
      texts: ["Purchase Ledger Clerk (temp)", "anything part time for a part qualified ACCA?", "Stop sending me audit jobs with busy season in the small print", "landed the financial controller role, thank you!! 🎉", "I do month end, VAT returns and bank recs for three small firms.", "they want a CPA with 10 yrs for 45k, get real"]
    "sales":
      description: "winning customers"
      texts: ["SDR, uncapped OTE", "any field rep jobs with a car?", "Find me something closing, I'm done with cold calling for other people", "made account executive, 140% of quota!! 🎉", "I have shifted kitchens, photocopiers and timeshares.", "'competitive package' turned out to be commission only, crooks"]
    "logistics":
      description: "moving and storing goods"
      texts: ["Class 1 Tramper, nights out paid", "do I need a reach truck ticket or is counterbalance enough?", "Show me picker packer shifts near the ring road", "start as transport planner monday!! 🎉", "I ran goods-in at a distribution centre for six years.", "180 drops a day and they call it a relaxed multidrop round"]
    "teaching":
      description: "schools and tuition"
      texts: ["Head of Maths, maternity cover", "is a TEFL cert enough for Spain?", "Take me off the supply list for Year 9, anything but Year 9", "got my own reception class from September!! 🎉", "I have lectured in sociology on hourly contracts since 2017.", "SEN classroom assistant on less than the supermarket pays, shameful"]
    "legal":
      description: "law work"
      texts: ["Conveyancing Paralegal", "any in-house counsel roles at 3 PQE?", "Alert me to pupillages outside London", "passed the bar and got the clerkship!! 🎉", "I draft wills and handle probate.", "2,200 billable hours and they advertise work life balance lol"]
    "software":
      description: "programming"
      texts: ["Staff Engineer, Payments Platform (Go)", "anyone hiring juniors out of a bootcamp?", "Stop matching me with Java, I wrote JavaScript", "iOS dev offer signed!! 🎉", "I maintain COBOL for a bank and am not cheap.", "six rounds and a take home app, then ghosted"]
    "social care":
      description: "looking after people who need support"
      texts: ["Support Worker, sleep-ins, learning disabilities", "do home carers get paid between calls?", "Find me live-in work with an elderly lady, no hoisting", "made deputy at the residential home, love my residents!! 🎉", "I nursed my own father through dementia and would like to help others wash, dress and stay at home.", "15 minute visits to get someone up and fed, I won't do it any more"]
    "building trades":
      description: "skilled work on buildings"
      texts: ["2nd Fix Chippy, own tools", "any sparks needed, 18th edition + gold card?", "Get me on a site by Monday, I can skim and dry line", "finished my plumbing apprenticeship and they've kept me on!! 🎉", "I have been laying bricks for 22 years.", "roofing gang promised 220 a day and paid 150, cowboys"]
    "marketing":
      description: "advertising and promotion"
      texts: ["SEO & Content Lead", "is brand manager a step up from campaigns exec?", "Show me copywriting gigs, agency side", "hired to run their TikTok, dream job!! 🎉", "I look after paid search and the newsletter for a shoe label.", "one 'social media intern' to do ads, PR, events and the rebrand, unpaid. sure"]
    "security":
      description: "guarding people and premises"
      texts: ["Door Supervisor, Fri/Sat", "my SIA badge is being renewed, can I still apply?", "Find me a quiet gatehouse, nights are fine", "got the close protection contract!! 🎉", "I have eight years as a store detective and in the CCTV room.", "left alone to patrol a whole retail park with a dead radio, never again"]
