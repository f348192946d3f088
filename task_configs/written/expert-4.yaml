# Written and labelled by a language model.
expert_requirement_quality_attribute:
  instruction: "What kind of software requirement is this?"
  language: en
  labels:
    "functional":
      description: "something that the system does"
      texts: ["The clerk shall be able to void an invoice.", "When a bid is accepted the system notifies all other bidders.", "REQ-114 calculate overtime from clock-in records", "As a librarian I want to merge duplicate borrower records so that loans and fines end up on one card.", "The product shall list free rooms for a chosen date.", "Dispatchers can reassign a job to another van."]
    "performance":
      description: "speed of response"
      texts: ["Search returns in under 800 ms at p95.", "The nightly billing run must finish within 2 hours.", "cold start <= 3s", "No more than 50 milliseconds shall elapse between the barcode being read and the price appearing on the till.", "The map shall redraw at 60 fps.", "Login shall take at most one second."]
    "security":
      description: "protection from misuse"
      texts: ["Lock the account after 5 failed logins.", "Only payroll staff shall be able to view salaries.", "all PII encrypted at rest", "Session tokens shall be invalidated on password change and shall never be written to logs or placed in URLs.", "Uploads are scanned for malware.", "Admin actions require a second factor."]
    "usability":
      description: "ease of learning and use"
      texts: ["A new nurse can admit a patient without training.", "90% of test users shall complete a booking at first attempt.", "error msgs in plain language", "The kiosk shall use words and symbols familiar to occasional travellers and avoid railway jargon.", "No common task takes more than three taps.", "Users shall rate the product 80 or above on SUS."]
    "availability":
      description: "staying up and recovering"
      texts: ["99.95% monthly uptime.", "The service shall survive the loss of one data centre.", "RTO 15 min, RPO 0", "Planned outages shall be confined to Sundays between 02:00 and 04:00 and shall not exceed six a year.", "The portal is reachable 24x7.", "A standby takes over automatically if the primary dies."]
    "scalability":
      description: "coping with growth"
      texts: ["Must grow to 2M accounts by year three.", "Capacity shall increase linearly as nodes are added.", "from 40 stores to 600 with no redesign", "The platform shall accommodate a tenfold rise in concurrent sessions during enrolment week by adding workers.", "Storage shall be expandable to 5 PB.", "Tenant count is expected to double yearly and the design must allow for it."]
    "maintainability":
      description: "ease of changing the software"
      texts: ["Unit test coverage stays above 80%.", "A developer shall be able to add a new tariff type in under two days.", "no cyclic deps between modules", "Business rules shall be kept apart from presentation code so that either can be modified without touching the other.", "Every public API carries doc comments.", "Cyclomatic complexity per function shall not exceed 12."]
    "portability":
      description: "running on different platforms"
      texts: ["Runs on Windows, macOS and Linux.", "The app shall work on both Android and iOS tablets.", "build for arm64 + x86", "The server shall be deployable on any of the major clouds or on premises, with no vendor-specific services.", "Support the last two versions of each major browser.", "Either Postgres or Oracle may be used as the backend."]
    "legal":
      description: "compliance with laws and licences"
      texts: ["The product shall comply with GDPR.", "Invoices must be retained for the ten years that the tax code demands.", "no GPL components in shipped binary", "Loan quotations shall carry the statutory wording prescribed by the consumer credit regulations of each state.", "Export control rules shall be observed.", "The device software must meet medical device legislation before sale."]
    "look and feel":
      description: "appearance and style"
      texts: ["Use the corporate navy and gold.", "The site shall appear calm and authoritative.", "rounded corners, flat icons", "Screens shall match the typography and photographic style of the printed brochure as approved by the brand team.", "The logo sits top left on every page.", "The game should have a playful, hand-drawn aesthetic."]
expert_requirement_verifiable:
  instruction: "Could a tester verify this requirement as written?"
  language: en
  labels:
    "testable":
      description: "has a clear pass or fail"
      texts: ["Passwords shall have at least 12 characters.", "The valve shall close within 200 ms of loss of signal.", "Deleted items appear in the Trash folder", "If the card is declined, the terminal shall display message E14, print no receipt and return to the amount entry screen with the amount still filled in.", "The unit shall weigh no more than 1.8 kg including battery.", "Exports are UTF-8 CSV with a header row.", "Guests cannot open the Reports tab.", "The pump shall operate from -10 to +45 C.", "SRS-31: each order gets an ID that no other order has.", "The alarm shall sound until the Acknowledge button is pressed.", "Results are sorted by date, newest first.", "The logger shall store 30 days of readings taken at 1 Hz."]
    "untestable":
      description: "too vague or subjective to check"
      texts: ["Passwords shall be sufficiently strong.", "The valve shall close promptly when appropriate.", "The UI must be intuitive", "In the event of any of the usual payment problems, the terminal shall as far as practicable behave in a sensible manner that minimises inconvenience to the customer, staff, etc.", "The unit shall be lightweight.", "Exports support all popular formats.", "Version 2.0 shall feel 100% more modern.", "The pump shall withstand harsh conditions.", "SRS-32: order handling shall be robust and flexible.", "The alarm shall be loud enough but not annoying.", "The most interesting results come near the top.", "The logger shall store an adequate amount of data (TBD)."]
expert_tracker_close_resolution:
  instruction: "With which resolution is the maintainer closing this issue?"
  language: en
  labels:
    "FIXED":
      description: "a change solved it"
      texts: ["Landed in a41f9c2.", "should be good in 3.8.1, thanks for the repro", "Off-by-one in the pager. Patched + regression test added.", "Took a while since it only showed up with a Turkish locale, but the comparison is now culture-invariant and tonight's nightly has the change.", "Merged, backporting to 2.x", "Reverted the offending commit, CI green again", "We now escape the path before passing it on. Closing.", "Verified on staging after yesterday's deploy 🎉", "Implemented via #2207"]
    "DUPLICATE":
      description: "already reported elsewhere"
      texts: ["Same as #881.", "dupe", "Already tracked in CORE-1432, please add your logs there.", "The symptoms look different but the stack trace is identical to the one in the older ticket about font loading, so I'm folding this into that one.", "You seem to have submitted this twice", "Let's keep the discussion in one place -> #310", "Known, see the pinned issue.", "Closing in favour of the earlier report which has a repro", "Someone beat you to it by an hour :) follow 5521"]
    "WONTFIX":
      description: "real, but the project chooses not to act"
      texts: ["Real bug, but 1.x is EOL.", "Out of scope for this library, sorry", "Correcting this would break everyone who depends on the old order, so it stays.", "I agree it's ugly, however a proper solution means rewriting the layout engine for a case that affects maybe three people, and we've decided to live with it.", "Not planned.", "we're not going to add a YAML backend, feel free to fork", "Confirmed, but not worth the extra dependency.", "Team discussed and declined: too much maintenance burden", "Yes it leaks 40 bytes at exit. No we won't be chasing that."]
    "WORKSFORME":
      description: "the maintainer tried and could not reproduce it"
      texts: ["Can't repro.", "Followed your steps exactly on a clean VM, no crash.", "ran it 500x in a loop, all green", "Tried your sample project on Windows 11 and Ubuntu with the very same version and the dialog opens normally each time, so I'm closing this.", "Renders fine here, screenshot attached", "Three of us attempted to trigger it and none could.", "Your file imports without error on my machine", "Memory stays flat for me over 12h with that config.", "QA unable to observe the flicker on any test device."]
    "INVALID":
      description: "not a defect: user error or correct behaviour"
      texts: ["That's how floating point works.", "You have a typo in your config: it's timeout, not timout", "Months are zero-indexed, as documented.", "The function returns a promise and your code never awaits it, which is why you see undefined; the library is doing the right thing here.", "Not a bug, the spec requires a 404 there", "This error comes from your own script, line 12.", "Expected: dry-run doesn't write files", "Your API key had expired, nothing wrong on our side.", "You're comparing UTC to local time. Output is correct."]
    "INCOMPLETE":
      description: "closed for lack of information from the reporter"
      texts: ["No response in 30 days.", "Template left blank, nothing to go on", "Asked twice for logs, closing until we get them.", "Without a version number, an OS or any hint of what 'it breaks' means there's no way to even start looking; happy to reopen once you supply those.", "needs-info label expired", "The attachment never uploaded and OP has gone quiet.", "Still waiting on that minimal example, so closing for now", "Reporter deleted their account before answering our questions.", "Not actionable w/o a stack trace"]
expert_code_comment_admits_debt:
  instruction: "Does this source code comment admit technical debt?"
  language: en
  labels:
    "debt":
      description: "admits that the code is a hack, unfinished or needs rework"
      texts: ["// ugly, but it ships", "# TODO handle more than one currency", "/* copy-pasted from OrderService, should really be shared */", "// This sleep papers over a race that I don't understand. If you're reading this because it broke again, sorry, the proper answer is a real lock.", "# hardcoded for the demo", "// O(n^2), will bite us once lists get big", "-- temporary shim until billing moves to the new schema", "// no tests for this branch yet", "// this class does way too much, split it up some day", "# swallowing the exception for now", "// FIXME leaks the handle on early return", "/* there must be a better way */"]
    "clean":
      description: "an ordinary explanatory comment"
      texts: ["// returns null if the key is absent", "# amounts are in minor units (cents)", "/* Renders the user's todo list. */", "// The lock is taken before reading the counter so that two workers can never claim the same batch; it is released by the caller once the batch is committed.", "# write to a temporary file, then rename atomically", "// binary search, O(log n)", "-- one row per customer per month", "// fixed-width header, 16 bytes", "// intentionally empty: subclasses override", "# bad input raises ValueError", "// see section 4.2 of the protocol spec for the checksum", "/* Outstanding debt is principal plus accrued interest. */"]
expert_issue_is_regression:
  instruction: "Does the reporter say that this used to work?"
  language: en
  labels:
    "regression":
      description: "it worked earlier and then broke"
      texts: ["PDF export broken since 4.2", "Downgrading to 1.9.3 makes the segfault go away.", "bisected to the allocator refactor", "Our pipeline has run unchanged for two years, then on Monday the base image picked up your latest release and every job now dies with KeyError: 'schema'.", "Ctrl+K no longer focuses search", "Build time went from 40s to 6min after the bump.", "Last good nightly: 03-11. First bad: 03-12.", "Umlauts in filenames were fine in the previous version, now they're mangled", "The tray icon vanished with the update.", "pinning <3.0 as a workaround, 2.x parses this file ok", "This was fixed in 5.1 and it's back in 5.4.", "wifi stopped resuming from suspend on the new kernel"]
    "not_regression":
      description: "no sign that it ever worked"
      texts: ["PDF export ignores page margins", "Segfault on empty input, same on every release back to 1.0.", "First time user, install fails at step 2", "I upgraded to the latest release hoping it would help, but the job dies with KeyError: 'schema' exactly as it did before, so this seems to have been there all along.", "Please add a shortcut for search", "Build takes 6min on a 4 core laptop, is that normal?", "Linear regression example in the docs has a typo.", "Umlauts in filenames have never been handled properly", "Tray icon is blurry on HiDPI (v3.2, Fedora).", "the brand new --watch flag doesn't notice symlinks", "Parser rejects trailing commas since it follows strict JSON.", "wifi doesn't resume from suspend on this chipset, no kernel I tried works"]
expert_advisory_weakness_class:
  instruction: "Which class of weakness does this security advisory describe?"
  language: en
  labels:
    "memory safety":
      description: "reads or writes outside valid memory"
      texts: ["Heap overflow in the TIFF decoder.", "A stale pointer is dereferenced after the tab object has been freed.", "OOB read in parse_header()", "The length field of an incoming frame is trusted and copied into a fixed 256-byte stack buffer, so an oversized frame overwrites adjacent data.", "Double free on the error path of the USB driver.", "An integer wrap leads to an undersized allocation and a write past its end.", "ASan reports use-after-free when a font is unloaded during layout", "Off-by-one clobbers the byte following the array.", "Type confusion in the JIT corrupts the heap."]
    "injection":
      description: "input is run as code or as a query"
      texts: ["SQLi in the sort parameter.", "Display names are rendered unescaped, so script runs in other users' browsers.", "hostname field passed straight to a shell", "Versions before 2.4 build the directory filter by string concatenation, allowing a remote user to change the logic of the LDAP query.", "Stored XSS via SVG captions.", "User-supplied email subjects are evaluated as template expressions.", "The report builder calls eval on formula text", "Search terms reach the database without parameter binding.", "Crafted branch names are executed as commands by the CI helper."]
    "access control":
      description: "missing checks on who may do what"
      texts: ["IDOR on the invoices endpoint.", "Any logged-in subscriber can change site settings because no capability check is made.", "admin API needs no login", "Members removed from a private project keep the ability to read its issues through the export feature, which never verifies membership.", "A viewer can promote themselves to owner.", "Tenant A is able to list the backups of tenant B.", "The MFA step is not enforced server side", "Draft posts are served to anonymous visitors.", "Read-only tokens are accepted for delete operations."]
    "cryptography":
      description: "weak or misused cryptography"
      texts: ["Passwords stored as unsalted MD5.", "The same nonce is reused for every AES-GCM message.", "client doesn't validate TLS certs", "Key pairs are generated from a PRNG seeded with the boot time, which leaves only a few thousand possible keys per device model.", "Backups are encrypted in ECB mode.", "The handshake still permits 512-bit RSA.", "Padding oracle in CBC decryption", "ECDSA signing uses biased random values.", "A home-grown XOR cipher protects the config file."]
    "resource exhaustion":
      description: "input uses up CPU, memory or connections"
      texts: ["ReDoS in the email validator.", "A small archive expands to many gigabytes and fills the disk.", "no cap on header count -> OOM", "Half-open connections are never timed out, so a slow client can occupy every worker and leave the server unable to answer anyone else.", "Deeply nested queries pin the CPU for minutes.", "Each failed handshake leaks a file descriptor until none remain.", "Quadratic parsing time on long runs of brackets", "Unbounded session cache grows until the process is killed.", "Thumbnailer allocates whatever dimensions the image claims, eating all RAM."]
expert_release_note_section:
  instruction: "Under which changelog heading does this entry belong?"
  language: en
  labels:
    "Added":
      description: "a new capability"
      texts: ["Parquet export", "You can now pin dashboards to the sidebar.", "New --dry-run flag for migrate (#412)", "Introduces an experimental async client that shares its connection pool with the blocking one and accepts the same retry options; feedback welcome.", "Wheels for Python 3.13", "Korean and Thai translations, thanks to our contributors", "Webhooks can optionally be signed.", "first-class support for monorepos", "A remove_all() helper joins the collection API.", "Dark mode is here 🌙", "The CLI learned to read from stdin.", "Expose queue depth as a metric"]
    "Fixed":
      description: "a defect corrected"
      texts: ["Export no longer drops the last row", "Pinned dashboards stay pinned after logout, as they should.", "Crash on empty config (#415)", "Resolves a race in which two async clients closing at the same moment could return one connection to the pool twice and hang the next request.", "Add missing null check that made sync fail", "Correct plural forms in Polish", "Webhooks were sometimes sent twice.", "handle spaces in workspace paths properly", "Removed a stray debug print that corrupted JSON output.", "Unreadable tooltip text in dark mode", "Exit code is now non-zero on failure, matching the docs.", "Plug memory leak in the metrics reporter"]
    "Deprecated":
      description: "still works but is on its way out"
      texts: ["XLS export will go away in 5.0", "Legacy dashboards still load but show a sunset banner.", "--force now warns; use --overwrite", "The callback-style client remains available for this release cycle, but it gets no new features and users should move to the async one before the next major.", "This is the last series to support Python 3.8", "Positional args to connect() emit a FutureWarning", "v1 webhooks are scheduled for shutdown next June.", "the old lockfile format is discouraged and slated for removal", "Marked Session.flush as obsolete, it keeps working for now.", "Classic theme enters its phase-out period", "INI config is accepted for two more releases.", "Old metric names kept as aliases until 3.0, please migrate"]
    "Removed":
      description: "a feature is gone as of this release"
      texts: ["XLS export is gone", "Legacy dashboards can't be opened any more.", "Drop --force (deprecated since 2.1)", "After two years of warnings the callback-style client has been deleted from the package, and importing it raises an error that points to the migration guide.", "Python 3.7 no longer supported", "We have stopped shipping 32-bit builds", "v1 webhooks have been switched off.", "ripped out the built-in FTP server", "Session.flush does not exist as of this version.", "Goodbye, classic theme 👋", "The INI loader was taken out; only TOML is read.", "Telemetry module deleted entirely"]
expert_aviation_report_phase:
  instruction: "In which phase of flight did this safety report's event happen?"
  language: en
  labels:
    "parked":
      description: "at the gate or stand"
      texts: ["Belt loader struck the fwd cargo door.", "During boarding a pax's power bank began smoking in row 12.", "fuel spill at stand 41, approx 20 L", "Chocks were in and engines off when the jet bridge lurched and dented the fuselage just below the L1 door, no one hurt.", "Found a pitot cover still on during my walkaround.", "Caterer opened an armed door and blew the slide.", "APU fire warning while we were loading the FMS at the gate.", "Tail tipped during unloading", "Ground power cable arced as the cleaners came aboard."]
    "taxi":
      description: "moving on the ground to or from the runway"
      texts: ["Turned onto Bravo instead of Delta.", "Ground told us to hold short of 27 but we rolled past the line while heads down.", "wingtip clipped a light pole on the way to the ramp", "On our way out to the runway at about 12 kts a catering truck cut across in front, CA stood on the brakes and a FA fell in the aisle.", "Nosewheel left the pavement in the turn at K4.", "Got lost in fog between the de-ice pad and the holding point.", "Slid on ice following the follow-me car.", "Came nose to nose with a 737 on Alpha", "Heading in to the gate we crossed a closed section marked by cones."]
    "takeoff":
      description: "the takeoff roll and lift-off"
      texts: ["Rejected at 90 kts for a config warning.", "Bird went into #2 just at rotation.", "tire let go right before V1", "As I advanced the throttles and we accelerated down 09, my airspeed stayed at zero while the FO called eighty knots, so we aborted.", "Tail scraped at liftoff, wrong weights entered.", "Door popped open as the mains left the ground.", "Began the roll without clearance.", "Used nearly all the strip to get airborne, high DA", "Seat slid back when I applied full power on the runway."]
    "cruise":
      description: "level flight en route"
      texts: ["Severe CAT at FL370.", "Three hours into the crossing the FO became ill.", "lost comms with Center for 20 min en route", "Level at 7,500 and about halfway to destination, engine began running rough, carb heat cleared it after a minute or so.", "Windshield cracked at altitude during meal service.", "Noticed a fuel imbalance at the second oceanic waypoint.", "Both of us nodded off with 400 nm still to run.", "GPS jammed along the airway, FL350", "Autopilot dropped out after an hour straight and level."]
    "approach":
      description: "nearing the runway before touchdown"
      texts: ["Unstable at 1000 ft, went around.", "Green laser from the left on a 5 mile final.", "blew through the localizer on the intercept", "Cleared for the visual to 28R, we lined up on the parallel by mistake and Tower caught it as we passed the outer marker.", "Drone 100 ft below us on base leg.", "Descended below MDA without the field in sight.", "Flaps stuck at 5 while configuring for the ILS.", "Terrain warning just inside the FAF", "Hit wake from the heavy ahead while on the glideslope."]
    "landing":
      description: "touchdown and rollout"
      texts: ["Bounced twice, prop strike.", "Touched down long and ran 50 m off the end.", "ground loop on rollout", "A gust caught us in the flare and we came down hard on the left main, 2.3 g recorded, maintenance inspection requested.", "Forgot the gear and slid to a stop on the belly.", "Left reverser failed to deploy after touchdown.", "Aquaplaned as soon as the wheels were on, braking nil.", "Nose gear collapsed when I lowered it onto the runway", "Deer ran out while we were decelerating through 50 kts after arriving on 18."]
expert_injury_narrative_mechanism:
  instruction: "How was the worker hurt, according to this injury narrative?"
  language: en
  labels:
    "Fall":
      description: "fell from a height or on the level"
      texts: ["EE stepped through a skylight, 18 ft to concrete.", "Slipped on ice in the yard, fx wrist", "Ladder kicked out from under him.", "While tarping a load the driver lost his footing on the wet trailer deck and landed on the ground, striking his head and shoulder.", "TRIPPED OVER PALLET WRAP AND LANDED ON KNEE", "Missed the bottom stair carrying files.", "Scaffold plank gave way and the mason dropped one lift.", "Chair rolled away as she sat, bruised tailbone", "Roofer slid off the eave, not tied off."]
    "Struck by":
      description: "hit by a moving or falling object"
      texts: ["Wrench fell from the deck above onto his shoulder.", "Reversing forklift hit EE in aisle 9", "Grinding disc shattered, fragment to cheek.", "The crew was tensioning a tow strap when the hook let go, whipped back across the pad and caught the employee in the ribs.", "CASE OF CANS TOPPLED OFF RACK ONTO FOOT", "A limb came down on the faller's hard hat.", "Swinging pipe on the crane broke his jaw.", "Nail ricocheted into thigh", "Wind slammed the trailer door into her face."]
    "Caught in":
      description: "pulled into or squeezed by machinery or material"
      texts: ["Glove pulled into the lathe.", "Fingertip amputated between belt and pulley", "Press cycled with his hand in the die.", "The employee reached past the guard to clear dough from the rollers while they were still turning and her arm was drawn in up to the elbow.", "SLEEVE WRAPPED AROUND PTO SHAFT", "Trench wall closed in and buried him to the waist.", "Thumb pinched in the scissor lift linkage.", "Hair entangled in drill spindle", "Auger grabbed his boot."]
    "Overexertion":
      description: "strain from effort or repetition"
      texts: ["Felt a pop in lower back lifting a 30 kg sack.", "Wrist tendinitis after months on the deboning line", "Aide tore her shoulder boosting a resident up in bed.", "Employee was pulling a loaded pallet jack with a bad wheel up the dock ramp and noticed sharp groin pain, later diagnosed as a hernia.", "STRAINED NECK, OVERHEAD DRILLING ALL SHIFT", "Bicep ruptured while forcing a seized valve.", "Elbow sore from repeated scanning.", "Back spasm after shovelling gravel", "Twisted to stack a box and could not straighten up."]
    "Exposure":
      description: "chemicals, heat, electricity or the like"
      texts: ["Caustic splashed in both eyes.", "Dizzy and vomiting after 6 hrs paving in 39C", "Took a shock from a live 277V fixture.", "Two employees running a petrol saw inside a closed basement developed headache and confusion and were treated for carbon monoxide poisoning.", "SCALDED BY STEAM OPENING KETTLE", "Mixed bleach with descaler and inhaled the fumes.", "Arc flash burned his forearms.", "Frostbite to fingers, blast freezer", "Wet cement in boots all day, chemical burns to ankles."]
expert_safety_action_control_level:
  instruction: "Where does this corrective action sit in the hierarchy of controls?"
  language: en
  labels:
    "Eliminate/substitute":
      description: "gets rid of the hazard or swaps it for something safer"
      texts: ["Switch to a water-based degreaser.", "Gauge relocated to ground level so nobody climbs the tank at all", "Stop using the chlorine cylinders; dose with salt electrolysis instead.", "Blocks will be ordered pre-cut from the factory, which does away with on-site sawing and the silica dust that came with it.", "Lead solder phased out", "Disused acid tank drained and taken off site.", "Replace diesel forklifts with electric ones to end exhaust indoors.", "Buy the additive as pellets rather than fine powder.", "The solvent wipe step has been dropped from the process.", "Mercury thermometers swapped for digital", "Roof survey by drone from now on, no access needed.", "Go needle-free on all IV connectors."]
    "Engineering":
      description: "physically separates people from a hazard that remains"
      texts: ["Fit an interlocked guard.", "LEV hood installed over the degreasing bath", "Permanent handrail around the tank top.", "A light curtain will be wired into the press circuit so that the ram stops whenever anything breaks the beam on the loading side.", "Acoustic enclosure for compressor 2", "Steel barriers now divide the walkway from forklift traffic.", "Add water suppression to the block saw.", "Lag the hot pipework.", "Relief valve and bund added to the acid tank.", "RCDs on all wash-down sockets", "Mesh screens bolted under the skylights.", "Lead-lined wall built between the X-ray set and the desk."]
    "Administrative":
      description: "rules, training, signs and schedules"
      texts: ["Toolbox talk for all shifts.", "Rotate operators off the grinder every 2 hrs", "Permit now required for tank top access.", "The SOP will be revised to include a second-person check of valve positions, and supervisors will audit ten jobs a month against it.", "Warning signs posted at the dock", "Site speed limit cut to 8 km/h.", "Schedule paving for early morning in summer.", "Retrain the driver.", "Guard inspection added to the pre-start checklist.", "No lone working after 6pm", "Deliveries to be booked outside shift change.", "Safety alert emailed to all depots."]
    "PPE":
      description: "protective gear worn by the worker"
      texts: ["Issue cut level 5 gloves.", "Face shield + apron for decanting acid", "Harness and lanyard for anyone on the tank top.", "Disposable masks are being replaced with powered air-fed hoods for the two masons, since neither gets a good seal because of his beard.", "Moulded earplugs ordered", "Hi-vis vests for visiting drivers.", "Upgrade to boots with metatarsal guards.", "Arc-rated coveralls bought for the electricians.", "Chainsaw trousers supplied to the grounds crew.", "Bump caps in the pit", "Prescription safety specs provided free.", "Lead aprons and thyroid collars for theatre staff."]
expert_investigation_factor_finding:
  instruction: "Does the accident report treat this factor as having contributed, or rule it out?"
  language: en
  labels:
    "contributed":
      description: "it played a part in the accident"
      texts: ["Fatigue slowed the driver's response.", "Had the bilge alarm been working, the crew would have had time to save the vessel.", "Corrosion at the weld initiated the rupture", "Although within legal limits, the crosswind combined with standing water to take the aircraft beyond the grip available, and is considered a factor in the excursion.", "Schedule pressure influenced the decision to sail.", "The signal was hidden by foliage, which explains why it was passed at danger.", "Overloading left too little freeboard to survive the swell.", "The ambiguous manual set the stage for the misassembly.", "Without the phone call, the lookout would probably have seen the train.", "Worn brake linings lengthened the stopping distance by a critical 30 m.", "It cannot be said that training was irrelevant; its absence shaped every choice made that night.", "Poor lighting made matters worse."]
    "ruled out":
      description: "it played no part"
      texts: ["The driver was well rested.", "The bilge alarm was defective, but the flooding was so rapid that this made no difference.", "Corrosion was superficial and unrelated to the rupture", "Although the crosswind was gusting close to the operator's limit, simulation showed that the aircraft would have left the runway at the same point in calm air.", "Toxicology was negative for all crew.", "The signalling performed as designed.", "Loading had no bearing on the capsize.", "All fractures were the result of the impact, not its cause.", "Phone records exclude distraction.", "Examination of the brakes revealed nothing that would have precluded normal operation.", "His certificate had lapsed, an administrative matter that did not affect events.", "Sun glare was considered and discounted."]
expert_recall_reports_injury:
  instruction: "Does this recall or field safety notice say that anybody has been hurt?"
  language: en
  labels:
    "injuries reported":
      description: "at least one person was harmed"
      texts: ["Two consumers needed stitches.", "The firm knows of 41 overheating incidents, three involving minor burns.", "11 ill in 4 states, 2 hospitalised", "Of the 212 warranty claims reviewed, most concerned noise only, but in one the fork separated at speed and the rider broke a collarbone.", "One death has been linked to the pump stopping.", "A toddler swallowed the magnets and underwent surgery.", "No fatalities are known, though several users chipped teeth.", "We acted after a customer had an allergic reaction to the undeclared sesame.", "Reports include bruised fingers and a concussion.", "Fragments from the inflator cut a driver's neck.", "Five patients sustained corneal abrasions before the lot was quarantined.", "an installer received a shock and was kept in overnight"]
    "none reported":
      description: "only a hazard or property damage"
      texts: ["The blade can detach, posing a laceration hazard.", "The firm knows of 41 overheating incidents, three involving scorched carpets.", "No illnesses to date", "Of the 212 warranty claims reviewed, nine describe the fork cracking and one a complete separation, in which the rider was able to stop safely.", "Interruption of therapy could lead to serious injury or death.", "A toddler was found holding the loose magnets, unharmed.", "The defect came to light in routine factory testing.", "People allergic to sesame risk a life-threatening reaction if they eat this product.", "Six dressers have tipped over, all in empty rooms.", "Two garage fires caused about $90,000 in property damage.", "The lot was quarantined before any unit reached a patient.", "stop use immediately and contact the dealer for a free repair"]
