# Written and labelled by a language model.
routing_airport_or_airline:
  instruction: "A passenger wrote in. Which company should get the message?"
  language: en
  labels:
    "airport":
      description: "the terminal, its car parks, shops and security"
      texts: ["55 mins in the security queue with TWO lanes open. nearly missed my flight to Faro, sort it out", "is there anywhere to fill a water bottle once youre past the scanners?", "Please add a day to my long stay parking, ref LS4471. Our flight home got moved to the Tuesday so we won't be back for the car until then", "the new play area by gate 30 is a lifesaver, kids wore themselves out and slept all the way to Toronto 🙌", "Escalator down to arrivals is stopped.", "£7 to drop my mum off for ninety seconds?? daylight robbery", "Flying out at 5.40am and thinking of just sleeping in the terminal rather than paying for a hotel, do you stay open all night and will anyone move me on if I lie on the benches", "left my belt and watch in the grey tray this morning around 8, can someone have a look", "Shout out to the cleaner in the T2 ladies who found my ring and ran after me with it", "I live under the approach and since March the planes have been coming in after midnight, all different carriers. Send me your noise policy.", "duty free charged me twice", "The signs for the rental car shuttle still point to the old stop."]
    "airline":
      description: "tickets, seats, the crew and the flight itself"
      texts: ["paid for 14A and 14B, got put 11 rows apart from my 6 year old. unacceptable", "Can I bring a ukulele as well as my cabin bag?", "Change the name on booking QX7T2M from Kate to Katherine so it matches the passport pls", "whoever was flying the 0715 to Oslo, smoothest landing ever in that wind 👏", "My miles from the June trip haven't posted.", "Been sat in terminal 1 for six hours because your crew ran out of hours, and all we've had is a voucher that doesn't cover a sandwich. I want the compensation I'm owed and I want it this week", "do u do a gluten free meal on the overnight one", "Screen was dead the whole way to Singapore, thirteen hours staring at a seat back", "got bumped to business on our honeymoon!!! thank you thank you", "Put me on the earlier departure if there's room, I'm already through security and have hand luggage only.", "I noticed the direct Lisbon route isn't in the winter timetable any more.", "why is a one way dearer than a return"]
routing_pharmacy_or_surgery:
  instruction: "A health centre has one inbox. Send each message to the right counter."
  language: en
  labels:
    "PHARMACY":
      description: "dispensing, stock and things sold over the counter"
      texts: ["box says 28 but there's only 21 in it, and this is the second time", "Have you got the sugar free Calpol in?", "Leave dad's blister packs with the neighbour at no. 9 when the driver comes, he's at the day centre Thursdays and won't hear the door anyway", "Thanks so much for ringing round three wholesalers for my patches, you're angels", "The tablets are yellow and oval this month, they used to be white.", "doctor says she sent it over on MONDAY. I've queued twice and you keep telling me it's not bagged up yet", "can i drop off a carrier bag of my late mums old medicines for you to get rid of", "Put the caps on that aren't childproof please, my hands can't manage them", "love the new collection locker, picked up my inhaler at 11pm in my slippers", "I was charged two fees though I have the prepayment certificate.", "how much are the flight socks", "Text me when the rest of what you owe me comes in."]
    "SURGERY":
      description: "appointments, tests, referrals and doctors' letters"
      texts: ["rang at 8 on the dot, 34th in the queue, and then nothing left for today. EVERY time", "Are my bloods back yet?", "Cancel Thursday 10:20 with the nurse, I've been called in to work", "Just wanted to say the locum I saw last week took my mole seriously and got me into dermatology in nine days. It's been removed and all is well. So grateful", "We've moved into the area, two adults and a baby, not registered anywhere yet.", "need a sick note from the 3rd to the 17th", "The chemist won't give me any more of my tablets until someone has seen me for a review, so when can I come in?", "Five months and the hospital says they never got the referral. Did anybody actually write it", "smear was quick and painless, nurse was lovely, tell people not to put it off!", "Send a copy of my records to my insurer, consent form attached.", "knee is still swollen after the six weeks he said to give it", "My mother is too unsteady to get into a taxi now so she will have to be examined at home."]
routing_laptop_hardware_software:
  instruction: "Sort the messages that reach a computer repair shop."
  language: en
  labels:
    "hardware":
      description: "a physical part"
      texts: ["hinge snapped after 14 months of gentle use, what a piece of junk", "Would another 16 gigs fit in this model or is it soldered?", "Go ahead and order the panel, the matte one if they have it", "whatever you did to the fan its silent now, I keep checking it's on 😂", "The trackpad is lifting and the underside has a bulge.", "Windows keeps saying plugged in not charging unless I hold the cable at an angle with my thumb, which is how I have been writing my dissertation for the last fortnight", "cat pulled off the E key, do you sell single ones", "Paid you 90 quid and the headphone socket is STILL loose", "Can't believe it survived a whole latte. New board works perfectly, thank you!", "swap the old spinning drive for an ssd while you have it open", "There is a pink line down the display, also there in the BIOS.", "smells of burning near the vent"]
    "software":
      description: "programs, settings and the operating system"
      texts: ["ever since the update Outlook asks for my password every 5 mins, I am going to scream", "Can you put Linux on it alongside what's there?", "Get rid of all the trial antivirus rubbish before I collect it", "no more popups!! mum is delighted and promises not to click on anything ever again", "Excel opens everything as read-only.", "The keyboard itself is fine, every key works, but since my grandson borrowed it I get a quote mark when I want the at sign and the menus have gone Spanish", "which version of photoshop runs on sonoma", "You reinstalled it and now there's an Activate Windows watermark. I HAD a licence.", "Thanks for moving my bookmarks and saved logins over, it's all exactly where it was", "set up a kids account w/ no youtube after 8", "My searches all get sent to some site I've never heard of.", "zoom doesnt have permission for the camera apparently"]
routing_marketplace_buyer_seller:
  instruction: "Which support team of a craft marketplace takes this message?"
  language: en
  labels:
    "buyer_support":
      description: "from somebody who shops on the site"
      texts: ["the 'handmade' mug has a factory sticker on the bottom. absolutely fuming", "Can I use two gift cards on one basket?", "Send it to my work instead, I won't be home that week", "Quilt came today and I actually cried, it's even better than the photos. Where can I leave a tip for her", "Tracking hasn't moved since the 4th and it's meant to be a birthday present.", "The seller has stopped answering, her shop says on holiday, and I am 140 dollars down with a wedding in three weeks and no veil. Step in please", "will i get hit with customs if it comes from canada", "refund landed in 2 days, didnt expect that, cheers", "Stop emailing me about things I looked at once!!", "I picked size M by mistake.", "Show only shops that deliver to Ireland, I'm sick of finding out at checkout", "my favourites list has emptied itself"]
    "seller_support":
      description: "from somebody who has a shop on the site"
      texts: ["fees ate 31% of a 12 dollar order. how is anyone meant to make a living", "When do payouts go out if Monday's a holiday?", "Put my shop on pause till the 20th, kiln's broken", "100th sale today 🎉 the new bulk photo uploader has saved me hours", "My earrings have dropped from page one to page nine of search.", "The buyer wore the dress to a party, there are pictures, and now she says it never arrived and you have refunded her out of MY balance without even asking me", "can i offer free postage on just some listings", "thanks for taking down the account that was copying my patterns, really quick work", "Remove that one star review, it's about the courier and not my candles", "The tax form shows a higher total than my own books.", "labels print half off the page ugh, 40 parcels to get out tonight", "I'd like to let people type in a name for engraving."]
routing_utility_emergency_line:
  instruction: "Which supply is the customer talking about?"
  language: en
  labels:
    "gas":
      description: "the gas supply"
      texts: ["rotten egg smell by the cupboard under the stairs, do we get out??", "Cap off the pipe behind the old fireplace before the plasterer comes on the 9th.", "Your lads have had our road up for 7 weeks laying that yellow pipe and I've not seen one of them since Easter", "engineer had the pilot relit in ten mins, lovely man, wiped his feet and everything", "The flames on the hob are lazy and orange.", "We're on LPG bottles at the moment, what would it cost to join the mains", "cut off for three days in January with no way to cook and you offer me thirty pounds", "Thank you for the free carbon monoxide alarm, it's given Mum real peace of mind", "how do i turn cubic feet into kWh, bill makes no sense", "Send someone, builder has put a spade through something and it's hissing and he's told everyone not to smoke", "Boiler shows a no-supply fault and next door's cooker won't light either.", "propane tank is at 15%"]
    "water":
      description: "the water supply and the drains"
      texts: ["its coming out BROWN. ruined a whole load of whites, who's paying for that", "Does the hosepipe ban cover topping up a fish pond?", "Come and find our stopcock, we think the last owners paved over it", "shower has never been so good, whatever you did up the hill on Tuesday keep doing it", "There's a steady stream running down Mill Lane and it hasn't rained for a week.", "Third time this year the manhole has lifted and left toilet paper all over the lawn where my kids play. I am done being polite", "how hard is it round here, the new dishwasher wants a number", "Big thanks to the crew who brought bottles round to all the pensioners during the burst", "Test ours for lead please, house is 1920s and I'm pregnant", "Tea tastes like a swimming pool.", "is the reservoir path open to dogs", "Only a dribble upstairs between 7 and 8 in the morning."]
    "electricity":
      description: "the power supply"
      texts: ["whole street dark AGAIN, thats a freezer full of food gone", "Do I need three phase for a 22kW car charger?", "Cut back the sycamore where it touches the overhead lines before the storms come", "Back on at 3am! Hats off to whoever was up a pole in that weather 💪", "The lights dip whenever next door uses their welder.", "My husband has an oxygen concentrator that has to stay plugged in, so I need to know exactly how long Thursday's planned outage will last", "that substation hums all night and nobody gives a damn", "first export payment for the solar panels arrived, chuffed", "Upgrade the main fuse to 100 amps, my installer won't start without it.", "got a tingle off the meter box", "why did the surge fry my telly and can i claim", "The storage heaters aren't coming on at the night rate."]
routing_delivery_app_who_writes:
  instruction: "A food delivery app has three help desks. Pick one."
  language: en
  labels:
    "Diner":
      description: "a person who orders food"
      texts: ["90 mins for cold chips and no dip. never again", "does the korma have cashews in, my son's allergic", "Tell the rider it's the side door, bell's broken, and not to knock as the baby is asleep", "free garlic bread in the bag?? made my whole week 🥹", "I've been given somebody else's sushi.", "Cancel my monthly pass, I only took it for the trial and I'm trying to cook more", "why doesnt the welcome code work on my first order", "The restaurant says it left them ages ago, the map shows a bike going in circles, and I have six hungry people in my living room staring at me", "Love that we can split the bill now, office lunches are so much easier", "add a coke if its not too late", "Nothing shows as open for my new postcode.", "Service fee, small basket fee AND delivery fee, are you having a laugh"]
    "Courier":
      description: "a person who delivers"
      texts: ["3.10 for four miles uphill in the rain is an insult", "Can I switch from bicycle to moped without redoing the documents?", "Unassign me, got a puncture", "new thermal bag is class, fits 16 inch pizzas flat 👍", "Customer isn't answering, I've been outside for the full ten minutes.", "Every Friday that burger place keeps us standing by the bins for half an hour unpaid and then it's MY rating that drops because the food is late", "when does the weekend boost start", "Hit 1000 drops and the bonus came straight through, nice one", "Move me to the north zone from next week, I've changed flats.", "selfie check wont recognise me with helmet hair and now im locked out mid shift", "The pin for the tower block is on the wrong side of the canal.", "My hire and reward insurance renews on the 2nd, new certificate attached."]
    "Restaurant":
      description: "a business that cooks the food"
      texts: ["30% commission and you still take refunds out of our end without asking", "How do I mark the lamb as sold out just for tonight?", "Pause us for 40 mins, kitchen's slammed", "Orders have doubled since your photographer came, the whole family says thank you!", "The tablet has stopped making the ding.", "Six bags going cold on the pass and not one rider has turned up. My chef is remaking everything at our cost and it's our name on the reviews", "can we run a second brand for wings from the same address", "really like the new weekly report, had no idea the dal was our best seller", "Put all mains up by 50p from the first.", "We're closed for Eid on Wednesday and Thursday.", "ur showing our OLD hygiene score, we got a 5 in may, fix it", "need more till roll and branded stickers"]
routing_web_host_queue:
  instruction: "Choose the queue for this ticket at a web hosting company."
  language: en
  labels:
    "domains":
      description: "names, registration and DNS"
      texts: ["you let my .com lapse and now a squatter wants 4 grand for it", "how long does a nameserver change take to propagate?", "Send me the EPP code, I'm moving it to another registrar.", "managed to grab the .org as well, been waiting 3 years for it to drop 🎉", "My home address is showing in WHOIS.", "Point shop. at the CNAME below and leave the rest alone, last time someone tidied up the zone and we vanished for a day", "can a non resident register a .ca", "Transfer in was painless, all 14 names over in an afternoon. Impressed", "works with www, 'server not found' without. been like this ALL WEEK", "I made a typo in the name I bought ten minutes ago.", "lower the TTL to 300 ahead of friday", "The A record still has the old IP."]
    "email":
      description: "mailboxes and mail delivery"
      texts: ["every quote I send lands in customers junk, this is costing me jobs", "What are the IMAP settings for an iPhone?", "Forward anything for accounts@ to me while she's on maternity leave", "new filter is brilliant, went from 200 crypto offers a day to about 2", "Inbox is at 98%.", "Our secretary deleted a folder with six years of correspondence in it and then emptied the trash to be thorough, is there any way back", "550 relay denied. again. do you people test anything", "Thanks for sorting the out of office so fast, enjoy your weekend!", "set up three more addresses for the new starters", "Messages arrive on the laptop and then disappear from the phone.", "whats the max attachment size", "Roundcube shows my signature twice."]
    "certificates":
      description: "SSL and secure connections"
      texts: ["Chrome is telling my customers the connection is not private. On Black Friday. Unbelievable", "does a wildcard cover two levels of subdomain?", "Reissue with the attached CSR, the old private key was on a laptop that got stolen", "padlock's back 🔒 legends", "The intermediate is missing from the chain.", "Is there any real benefit in paying for extended validation now that browsers don't show the green bar, my boss is convinced we need it", "Lets Encrypt auto renew failed silently for the THIRD time", "A+ on the TLS scan after your changes, auditor is happy and so am I", "force https everywhere pls", "Older Android phones report an untrusted issuer.", "turn off TLS 1.0", "Visitors get a name mismatch warning on the booking page."]
    "databases":
      description: "stored tables and queries"
      texts: ["'too many connections' every lunchtime and your answer is to upgrade my plan?? no", "Is Postgres available on shared or only MariaDB?", "Restore the orders table to how it was at 2am, leave everything else", "that index you suggested took the report from 40s to instant, I owe you a pint", "phpMyAdmin times out importing a 600MB dump.", "Since you migrated us every apostrophe and emoji in ten years of forum posts has turned into garbage characters. Somebody picked the wrong collation and it wasn't me", "can i connect from Workbench at home", "Replica's been rock solid, zero lag all through the sale. Good job all", "give the reporting user SELECT only", "wp_options is marked as crashed.", "where do i find the slow query log", "We see a few InnoDB deadlocks each night around the stock sync."]
routing_library_desk:
  instruction: "Who at the public library should deal with this?"
  language: en
  labels:
    "Circulation":
      description: "loans, returns, holds and fines"
      texts: ["I put it in the drop box on the 2nd and you're STILL fining me", "how many can I have out at once?", "Renew everything on my card please, I'm stuck in bed with flu", "hold came in 3 weeks early, weekend sorted 😍", "The dog has eaten a corner of the Grisham.", "I've been number 4 in the queue for the same cookbook since February, is somebody just keeping it forever or what", "Send my reservation to the east branch instead", "Thank you for wiping my old late fees, I'd been too embarrassed to come in for years", "lost my card", "Can I hand these back in another town?", "Disc 3 was missing from the case when I got it home.", "self checkout beeped at me like a thief in front of everyone, all 5 were on the receipt"]
    "Children's":
      description: "activities and reading for the young"
      texts: ["rhyme time cancelled with no notice, dragged twins across town on two buses for nothing", "What do you suggest for a 7 year old who's finished every Dog Man?", "Put two names down for Lego club", "She got her summer challenge medal today and has worn it to bed ❤️", "I'm bringing 28 Year 2s on the 14th.", "My son is autistic and finds the Saturday crowd too much, is there a quieter story session or could there be one", "The beanbags in the picture book corner are filthy and babies are chewing them", "the puppet lady was AMAZING", "Pick out a few things about getting a new baby sister, he's three and not keen", "any homework help after school?", "We've got to the end of the level 4 phonics readers.", "bring back the teddy sleepover!"]
    "Local History":
      description: "archives, old records and family research"
      texts: ["drove 2 hours to see the parish registers and the search room was shut. not a word on the website", "Do you have any photos of the tram depot before it was bombed?", "Get out the 1911 rate books for Tuesday morning please.", "FOUND HIM! great grandad, in the workhouse ledger just where you said to look", "Our house appears on the 1880 map as a smithy.", "Clearing my aunt's loft we came across minute books of the mill workers' union from about 1926 and wondered if they ought to come to you rather than the skip", "microfilm of the Gazette is so scratched that 1953 is unreadable, disgraceful way to keep it", "Wonderful talk on the old canal, I never knew it ran under the market", "why is it called Gallows Close", "Copy the burial entry and post it to me in New Zealand", "I am tracing a family of Huguenot weavers.", "tithe map access?"]
    "Computers & Printing":
      description: "public PCs, wifi, printers and scanners"
      texts: ["logged me off with no warning and I lost a whole job application", "how much is colour A3?", "Book me a PC for 2 o'clock, one with a webcam", "The young man who showed me how to attach a file was so patient. I'm 81 and I did it myself today!", "Wifi doesn't reach the top floor.", "I need to get my passport and two payslips into a single PDF for a landlord by five and I only have a phone, can that be done there", "machine took my coins and gave me 12 blank pages", "3D printed my first bracket and it fits!!", "unblock the benefits site, your filter thinks its gambling", "I left a USB stick in number 6.", "can i send a doc from home and pick up the pages later", "The mouse on the end desk double-clicks by itself."]
routing_wedding_supplier:
  instruction: "A wedding planner forwards each note to one supplier. Which?"
  language: en
  labels:
    "florist":
      description: "flowers and greenery"
      texts: ["I asked for blush and these are SALMON. half had dropped their petals by the vows", "are peonies even a thing in October?", "Add two more buttonholes, the stepdads are both coming after all", "the arch!!! I gasped. and the whole barn smelt of eucalyptus", "Lilies make my mother sneeze.", "Could the pew ends be moved over to the reception and reused on the tables, we're trying to claw back some budget anywhere we can", "make the throwing one smaller and lighter", "900 for some gypsophila in jam jars is a joke", "Gran's brooch is to be pinned to the stems."]
    "caterer":
      description: "food and drink"
      texts: ["table 9 got their mains after the speeches, stone cold. mortified", "What's the corkage if we bring our own fizz?", "Swap the salmon for the short rib.", "people are STILL texting me about those little yorkshire puddings", "Final count is 84, of whom 6 vegan and one coeliac.", "His side keeps halal and mine will riot without a bar, have they dealt with that sort of crowd before and how did they lay it out", "feed the band too pls, nothing fancy", "ran out of canapes in 15 mins, I never even saw one", "Tasting was heavenly, we rolled home"]
    "photographer":
      description: "pictures and film"
      texts: ["FIVE months and we've had nine previews. where is the rest", "do we get the raws", "Keep the group line-ups to 20 minutes and don't put my parents next to each other, they haven't spoken since 2009", "The one of Dad seeing me on the stairs has destroyed me, in the best way 😭", "Golden hour is about 7.40 that day.", "is a second shooter worth it for 60 guests?", "everyone's been edited orange", "Get the confetti from above if the drone is allowed", "Album arrived and the linen cover is gorgeous"]
    "music":
      description: "the band or DJ"
      texts: ["we gave ONE do-not-play and he opened with it", "Could they learn our first dance if we send it by May?", "No Macarena, no matter who begs", "floor was rammed from 8 till the lights came on, my nan was up for Mr Brightside", "The venue has a limiter set at 92 dB.", "I'd like to walk in to the Pachelbel but the aisle is only about ten metres long so it would need to be cut down somehow", "45 min break between sets with dead silence, what did we pay for", "book the ceilidh caller as well", "That sax player!! wow"]
    "transport":
      description: "cars and coaches"
      texts: ["he went to the wrong St Mary's and I was 35 mins late to my own wedding", "will a cathedral train fit in the back of a Morris Minor?", "Make the last pickup 12.30 and stop at both hotels", "Turning up in the Bentley was the highlight of Grandad's year, thank you!", "The lane to the barn has a low bridge, 3.2m.", "About forty guests are coming in on the same train and it's six miles from the station with no taxis to speak of, what are our options", "ivory ribbons on the bonnet not white", "No seatbelts, no aircon and it stank of diesel.", "the old routemaster was such a hit 🚌"]
routing_university_office:
  instruction: "Direct the student's message to an office."
  language: en
  labels:
    "financial_aid":
      description: "grants, loans and scholarships"
      texts: ["week 5 and still no disbursement. I am living on crackers", "Does dropping to 9 credits affect my Pell?", "Decline the unsubsidized one, I only want the subsidized", "just saw the award letter, I can actually afford senior year 😭 THANK YOU", "My dad lost his job after we filed the FAFSA.", "You have asked for the same tax transcript three times and every time I upload it the portal says verification incomplete", "any work study left for spring", "Rotary is mailing a $1,500 check, apply it to fall.", "emergency grant came thru same day, ur amazing"]
    "housing":
      description: "halls and rooms"
      texts: ["no heat on our floor since sunday, im sleeping in a parka", "Are mini fridges allowed?", "Move me. Anywhere. My roommate's boyfriend has basically lived with us since September and the RA just shrugs", "got a single with a lake view, whoever runs the lottery I love you", "I'll be staying over winter break.", "what time can we start unloading on move in day", "$150 for wall damage that was there when I arrived?! I have photos", "loft my bed pls", "The new laundry room in West is really nice."]
    "registrar":
      description: "enrolment, records and transcripts"
      texts: ["my diploma has my name spelled wrong. four years and you couldnt check", "When's the last day to drop without a W?", "Send an official transcript to the law school below.", "All 30 of my transfer credits counted!! so relieved", "The degree audit lists Stats 201 as missing though I took it last spring.", "System says time conflict because one class ends at 10:50 and the other starts at 10:50, and by the time anyone answered the phone the section was full. Ridiculous", "declare me as a geology minor", "can i take it pass/fail", "Thanks for getting the incomplete changed so quickly"]
    "international":
      description: "visas and students from abroad"
      texts: ["embassy interview is on monday and my I-20 is still not come, nobody answers!!", "Can I work off campus on an F-1?", "Please sign my travel endorsement before the 15th, I go home for my sister wedding", "OPT card arrived today, thank you for checking my forms so carefully 🙏", "I have a new passport, the old one has the visa in it.", "If my research takes one more semester than was planned, what I must do so that I am not out of status", "You entered wrong date in SEVIS and I was held 3 hours at the border", "The airport welcome made my first night in this country much less scary", "update my record with the new consulate letter"]
    "careers":
      description: "jobs and internships"
      texts: ["the fair was 30 insurance companies and the army. nothing for arts majors, as usual", "should my resume be one page or two", "Book me a mock interview, consulting case style if anyone does those", "I GOT THE OFFER. the salary script worked, they went up 4k", "I graduate in May and have no idea what people do with philosophy.", "Is it bad to back out of a summer internship I already accepted if a much better one has come along, and would it get back to other employers", "Waited 3 weeks for cover letter feedback and got 'looks fine'", "connect me with alumni in publishing", "The free LinkedIn headshots came out great"]
routing_cruise_guest_services:
  instruction: "Which department of the ship gets this guest's note?"
  language: en
  labels:
    "Housekeeping":
      description: "cleaning and supplies in the cabins"
      texts: ["4pm and the bed's still unmade, yesterday's glasses still there", "could we get firmer pillows?", "Split the double into twins, I'm sharing with my brother not my husband", "the towel elephant wearing my sunglasses 😂 our steward is a gem", "We're out of shower gel in 8214.", "If I send a dress shirt to be pressed this morning will I have it back in time for the captain's dinner", "someone elses hair in the plughole on day ONE", "skip us tomorrow we're sleeping in", "Spotless every single day, don't know how she does it"]
    "Dining":
      description: "restaurants and meals"
      texts: ["lobster was like a tyre and we paid a supplement for it", "Is the buffet still open when we get back from Pompeii?", "Move us to late sitting, and a table for two, we've run out of things to say to the couple from Leeds", "Our waiter remembered my wife takes no onion from the first night on. Superb.", "It's Mum's 80th on Thursday and she likes lemon cake.", "kosher options?", "50 mins queueing for an omelette", "Send up coffee and pastries at 7", "best french onion soup of my life no joke"]
    "Shore Excursions":
      description: "trips in port"
      texts: ["'Highlights of Ephesus' was 40 min of ruins and 2 hrs in a carpet shop", "How much walking is there on the glacier one? I have a new hip", "Cancel our snorkelling in Cozumel", "saw three humpbacks!!! worth every cent", "We are on coach 6 and our friends are on coach 11.", "If we do Rome on our own by train and it's delayed, does the ship wait, or is that only for people who booked through you", "Guide was inaudible and left two people at the cathedral", "put 4 of us down for the volcano jeep thing", "The family who hosted the olive farm visit were delightful."]
    "Entertainment":
      description: "shows and activities on board"
      texts: ["the 'family' comedian was filthy, had to march the kids out", "what time's bingo", "Sign me up for the talent night, I'll be doing Dolly Parton", "Those acrobats, on a moving ship! Standing ovation well deserved", "The answer to question 7 in today's quiz was wrong.", "We missed the Abba tribute because dinner overran, are they on again before the end of the week and do we need to reserve", "Same three films on the big screen for 12 days, come on", "turn the poolside DJ down a notch", "salsa class was a hoot 💃"]
    "Spa":
      description: "treatments, salon and sauna"
      texts: ["came to relax and got a 20 minute hard sell on seaweed cream", "Can I have hot stones while pregnant?", "Book a blow dry and nails for 4 on formal night", "fell asleep during the facial, woke up ten years younger", "The steam room is only lukewarm.", "My husband has never had a massage and is nervous about what he has to take off, is there a couples one where he can keep his shorts on", "gel polish chipped the same evening. $65!", "make it 80 mins instead of 50", "Heated loungers facing the sea = bliss"]
    "Medical":
      description: "the ship's doctor and nurses"
      texts: ["$240 for two minutes and a seasickness jab, outrageous", "is there somewhere to keep insulin properly cold?", "Send someone to 6110, my wife fell getting out of the shower and her wrist is the wrong shape", "Stitches healed beautifully, please thank the nurse who kept our boy laughing", "Both of us have had diarrhoea since Naples.", "I've miscounted and my warfarin will run out four days before we get back to Southampton, what can be done", "told to isolate 48 hrs and nobody has checked on me once", "Write up the x-ray for my insurer.", "ear's cleared up, drops worked a treat"]
routing_car_hire_fine:
  instruction: "Tag the message sent to a car rental firm."
  language: en
  labels:
    "deposit":
      description: "money held on the card"
      texts: ["three weeks on and you're still sitting on my 1200", "can the hold go on a debit card?", "Release the pre-authorisation today, I need the limit for the hotel", "block came off my visa next morning, quickest I've known 👍", "My bank shows 500 as pending on top of the rental price.", "How much do you freeze for a van, I want to be sure there's enough in the account before I get to the desk"]
    "damage":
      description: "dents, scratches and claims for them"
      texts: ["400 euros for a scuff that is IN MY PICKUP PHOTOS", "a stone chipped the windscreen, am I liable?", "Send me the body shop's actual invoice.", "Thanks for dropping the claim about the alloy, very fair of you", "Somebody reversed into the rear door while we were at the beach and left no note.", "note the dent on the boot before i drive off pls"]
    "breakdown":
      description: "the car will not go"
      texts: ["2 hrs on the hard shoulder with kids and still no truck", "red battery light and the steering's gone heavy, do i stop?", "Send someone, it just clicks when I turn the key", "Your roadside guy had us moving again in 20 minutes, hero", "There is steam coming from under the bonnet.", "clutch went halfway up a mountain, phone on 9%"]
    "fuel":
      description: "petrol, diesel and charging"
      texts: ["I brimmed it 2 km from the airport and you billed me for a quarter tank", "is this thing diesel or unleaded", "Take the prepaid tank off my booking, I'll fill it myself", "nice that the EV can come back at any charge level, one less worry", "The gauge was on three quarters when I collected it.", "Where's the nearest pump that's open at 5am?"]
    "fines_tolls":
      description: "tickets and road charges"
      texts: ["a 45 admin fee to forward a 3 euro bridge charge, crooks", "Does it have a Swiss vignette already?", "Send the speed camera picture, I don't think I was in Lyon that day", "the windscreen tag was so handy, sailed through every barrier", "I think I drove into the restricted zone in Florence by accident.", "found a parking ticket under the wiper, paid it already, receipt attached"]
    "extend":
      description: "keeping the car longer"
      texts: ["been on hold 40 mins just trying to keep it ONE more day", "any chance we can hang on to it till sunday?", "Push the return to the 19th.", "Having such a good time we're staying another week, and the car with us 😎", "Ferry's cancelled so I won't be back until tomorrow night.", "my own car is still in the shop, gonna need this one thru friday"]
    "extras":
      description: "child seats, satnav and other equipment"
      texts: ["the baby seat was sticky and had a strap missing, disgusting", "do you do snow chains?", "Add a roof box and a booster", "Portable wifi was worth every penny with two teenagers in the back", "We will have four pairs of skis and need something to carry them on.", "satnav u rented me has maps from about 2011"]
    "driver_eligibility":
      description: "licences, age and who may drive"
      texts: ["turned away at the desk for being 24, nowhere did it say 25!!", "Is a Brazilian licence OK without the international permit?", "Put my wife on so she can take a turn at the wheel", "So pleased you've no upper age limit, I'm 79 and everyone else said no", "I have six points from 2021.", "passed my test 10 months ago, is that long enough"]
    "lost_property":
      description: "things left in the car"
      texts: ["I KNOW the sunglasses were in the door pocket and now nobody's seen them. funny that", "did anyone find a kindle in the grey Corolla?", "Post the house keys to me, I'll pay", "Bunny is home and one small girl is very happy. Thank you!! 🐰", "My garage remote is still clipped to the visor.", "check under the passenger seat for a blue wallet"]
