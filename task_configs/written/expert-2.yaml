# Written and labelled by a language model.
expert_judgment_rhetorical_role:
  instruction: "What role does this sentence play in a court judgment?"
  language: en
  labels:
    "FACTS":
      description: "the events behind the dispute"
      texts: ["The goods were never delivered.", "On 14.03.2017 the appellant, then a junior clerk, was served with a charge memo and placed under suspension.", "The lease was for ten years at a rent of 42,000 p.a.", "At about 11.40 pm two officers stopped the vehicle, ostensibly for a broken tail light, and on opening the boot found a holdall containing scales and a quantity of cash.", "The testator remarried in 2009.", "She told her line manager that she was pregnant; nine days later her post was deleted.", "The insurer declined the claim by letter of 2 May.", "No survey was commissioned before exchange", "PW-3, a neighbour, heard shouting and ran to the courtyard."]
    "PROCEDURAL_HISTORY":
      description: "what happened earlier in the litigation"
      texts: ["The district court granted summary judgment.", "Permission was refused on the papers but allowed at an oral renewal hearing.", "This appeal followed.", "The Tribunal found the dismissal unfair, and the employer's writ petition against that award was rejected by a Single Judge, whose order was in turn upheld by the Division Bench.", "After a four-day trial the jury convicted on counts 1 and 3.", "Defendants removed the action to federal court and moved to compel arbitration.", "The judge below held the clause to be a penalty.", "Proceedings were issued in June and stayed for mediation", "We previously remanded for findings on prejudice."]
    "ARGUMENT":
      description: "what a party contends"
      texts: ["The State says any error was harmless.", "Learned counsel for the appellant urged that the delay in lodging the complaint is fatal to the prosecution.", "On the tenant's case, time was never of the essence.", "It is submitted for the insurer that, even if the broker knew of the earlier flood, that knowledge cannot be imputed to underwriters, since he was at all times the agent of the insured.", "Plaintiffs counter that the statute was tolled.", "Per contra, the respondent relies on clause 9.", "Her fallback position is estoppel", "The employer would have us read the covenant as limited to existing clients.", "According to the applicant, the search was a fishing expedition."]
    "LAW":
      description: "states a general rule from statute or precedent"
      texts: ["We review questions of statutory construction de novo.", "Section 12 provides that no action shall be brought after six years from accrual.", "The burden lies on the party asserting waiver.", "It is well settled that a term will be implied only where it is necessary to give the contract business efficacy or is so obvious that it goes without saying.", "A warrantless search is presumptively unreasonable.", "Under Rule 31(2) notice must be in writing and served personally.", "Suspicion, however strong, cannot take the place of proof", "The authorities establish a three-stage test.", "An employer is vicariously liable for torts closely connected with the employment."]
    "ANALYSIS":
      description: "the court's own reasoning on this case"
      texts: ["That submission proves too much.", "I find it implausible that an experienced surveyor would have missed a crack of this width.", "Read with clause 4, the words can only refer to the first delivery.", "Because the officers had already returned the licence and had no fresh grounds for suspicion, the further twenty minutes of detention cannot be justified as part of the original stop.", "Nothing in this record suggests bad faith.", "The difficulty for the claimant is that her own emails say the opposite.", "In our view the delay has been adequately explained", "Had the legislature meant to cover subcontractors like this one, it would have said so.", "The two situations are not, to my mind, comparable."]
    "ORDER":
      description: "the formal disposal"
      texts: ["Appeal dismissed.", "The respondent shall reinstate the appellant within eight weeks with 50% back wages.", "There will be judgment for the claimant in the sum of 84,210 plus interest.", "The conviction on count 3 is quashed, the sentence is vacated, and the matter is remitted to a differently constituted court for rehearing.", "No order as to costs", "The motion to compel is GRANTED in part.", "Bail bonds stand discharged.", "The Clerk is directed to close the case.", "The injunction is continued until trial or further order."]
expert_appeal_disposition:
  instruction: "How did the appeal come out?"
  language: en
  labels:
    "affirmed":
      description: "the decision below stands entirely"
      texts: ["We see no reason to interfere.", "The trial court erred in admitting the text messages, but the error was harmless and the conviction stands.", "Appeal dismissed with costs", "Although our route differs from that of the judge, who in our respectful view placed too much weight on the recitals, we arrive at the same destination and leave her order undisturbed.", "None of the five grounds is made out.", "The award was generous, yet within the range open to the tribunal.", "Finding no abuse of discretion, we uphold the denial of a new trial.", "The petition, being devoid of merit, fails.", "Appellant forfeited the only argument that might have warranted reversal.", "The sentence is severe but not manifestly excessive and will remain.", "judgment below sustained in all respects", "The Board was right for the reasons it gave."]
    "reversed":
      description: "the decision below is overturned entirely"
      texts: ["The conviction is unsafe and is quashed.", "Despite the care with which the judge approached the evidence, his order cannot stand.", "Appeal allowed", "Because a reasonable jury could find that the stated reason for termination was pretextual, summary judgment should not have been entered, and we vacate it and remand the whole case for trial.", "The impugned order is set aside in toto.", "We agree with the taxpayer; the decision upholding the assessment is annulled.", "The court below had no jurisdiction and its decree is a nullity.", "Ground 1 succeeds, which disposes of the entire judgment and makes it unnecessary to consider the rest.", "The injunction ought never to have been granted. We discharge it.", "We cannot affirm on this record, and send the matter back to be heard afresh.", "judgment for plaintiff vacated, with directions to dismiss", "The tribunal asked itself the wrong question, so its determination falls."]
    "affirmed in part":
      description: "some of the decision stands and some is changed"
      texts: ["Liability stands; damages must be retried.", "The convictions are upheld but the term is reduced from nine years to six.", "Appeal partly allowed", "We agree that the contract claim was time-barred, but the fraud claim was pleaded with sufficient particularity and should not have been dismissed, so we reinstate that count alone.", "The order is varied by deleting paragraph 4 and is otherwise confirmed.", "We strike the punitive award and leave the rest intact.", "The appeal succeeds as to the 2018 tax year only.", "Reinstatement is maintained, however back wages are cut to 25%.", "Count 2 is quashed. The challenge to counts 1 and 5 fails.", "Save on the question of interest, where we substitute 4% for 8%, the judge was correct.", "immunity ruling sustained for the sergeant, overturned for the two deputies", "The injunction was proper but too broad, and we narrow it to the two named counties."]
expert_precedent_treatment:
  instruction: "How does the court treat the earlier case that it mentions?"
  language: en
  labels:
    "followed":
      description: "applies it as governing"
      texts: ["Harnwell controls here.", "We are bound by Re Ostley and apply it.", "Whatever we might think were the point free of authority, Dunmarsh decides it against the tenant, and so must we.", "The reasoning in Pellam v Norcross Freight, where a carrier was likewise held to its own tariff despite an obvious clerical slip, applies with equal force to these facts.", "As in Tavick, so here: the notice was bad.", "I gratefully adopt the test laid down in Corvane.", "Counsel's attempt to distinguish State v. Ilbery fails.", "We decline the invitation to overrule Maddern, which disposes of this claim.", "Applying the Quenby factors, we find no prejudice", "This case is on all fours with Selwick Mills.", "Consistent with our holding in Arlo County, the fee is a tax.", "Though only persuasive, Brandreth is plainly right and I take the same course."]
    "distinguished":
      description: "leaves it intact but finds that it does not fit this case"
      texts: ["Harnwell involved a written contract; this one was oral.", "Reliance on Re Ostley is misplaced.", "Unlike the driver in Tavick, the defendant here never consented.", "I do not doubt the correctness of Dunmarsh, but it turned on a statutory scheme that gave the landlord no discretion at all, and it says nothing about a case like the present.", "Corvane was a very different case on its facts.", "The rule in Maddern protects consumers, and these parties are both banks.", "Pellam does not assist, since no warning was given there", "That decision concerned pre-trial detention, not sentence.", "What saved the claim in Selwick Mills, a timely protest, is missing here.", "Quenby is good law but inapposite.", "The delay in Brandreth was eleven years. Here it is five months.", "Arlo County addressed only facial challenges and so does not reach this one."]
    "overruled":
      description: "declares it no longer good law"
      texts: ["Harnwell was wrongly decided.", "To the extent that State v. Ilbery holds otherwise, it is disapproved.", "Re Ostley should no longer be followed.", "Stare decisis is not an inexorable command, and thirty years of confusion in the lower courts persuade us that the time has come to abandon the rule we announced in Tavick.", "We now inter Maddern.", "Sitting en banc, we abrogate the panel's holding in Corvane.", "Dunmarsh does not lay down the correct law and stands displaced by this judgment", "We recede from Pellam and its progeny.", "With great respect to the distinguished judges who decided it, Quenby cannot survive today's decision.", "This House should depart from Selwick Mills, and does so.", "Brandreth was decided per incuriam and is of no further authority.", "Our contrary statement in Arlo County was a mistake, which we correct today for all future cases."]
    "merely cited":
      description: "mentions it without ruling on it"
      texts: ["See generally Harnwell (collecting cases).", "We were also referred to Re Ostley and Dunmarsh.", "The history of the provision is recounted in Tavick at [14]-[22].", "The appellant's skeleton argument, which was filed some three weeks before judgment in Corvane was handed down, lists Maddern and Pellam among eleven authorities in a footnote.", "The phrase appears to originate in Quenby.", "The hearing was adjourned to await Selwick Mills.", "Cf. Brandreth, at 411", "Both sides discuss State v. Ilbery in their briefs.", "The same pipeline was the subject of litigation in Arlo County.", "Whether Maddern was overruled is a question on which we heard no argument and say nothing.", "Pellam is reported only in summary form.", "A copy of Dunmarsh was handed up after lunch."]
expert_statute_defines_term:
  instruction: "Does this provision define a term?"
  language: en
  labels:
    "definition":
      description: "says what a word or phrase means"
      texts: ["'Vessel' includes a hovercraft.", "In this Part, night work means work performed between 11 p.m. and 6 a.m.", "A person is 'connected' with a company if he is a director of it or controls a third or more of its votes.", "For the purposes of this Regulation, any substance or object which the holder discards, intends to discard or is required to discard, other than uncontaminated soil, is referred to as waste.", "References to a child are to a person under 18.", "(c) the term dwelling does not include a hotel room;", "Business Day: any day on which banks are open in the capital", "By 'turnover' is understood the amount derived from sales after deduction of rebates and VAT.", "An undertaking counts as small where it has fewer than 50 staff.", "'Publish', in relation to a notice, shall be construed as making it available to the public in any form.", "Harm, in sections 4 to 9, covers both physical and psychological injury.", "A short let is a tenancy granted for 90 nights or fewer."]
    "not a definition":
      description: "imposes, permits or provides something else"
      texts: ["Every vessel shall carry a logbook.", "No young person may be employed on night work as defined in section 2.", "Notice may be given by any means, including email.", "A person who, without reasonable excuse, deposits waste on land otherwise than in accordance with a permit is guilty of an offence and liable on summary conviction to a fine.", "This Act comes into force on 1 April.", "(c) the term of the licence shall not exceed five years;", "Payment falls due on the next Business Day", "The Minister may by order amend Schedule 3.", "Small undertakings within the meaning of Article 3 are exempt from audit.", "The register includes entries made before commencement, and must be open to inspection free of charge.", "Section 17 is repealed.", "For the purposes of an investigation, an inspector may enter any dwelling at a reasonable hour."]
expert_headnote_area_of_law:
  instruction: "Which area of law does this line from a case digest belong to?"
  language: en
  labels:
    "criminal":
      description: "offences and their prosecution"
      texts: ["Joint enterprise - foresight - misdirection of jury", "Whether the accused had the mens rea for handling when he believed the phones were merely smuggled.", "Confession obtained after 14 hrs without counsel excluded.", "Self-defence was not available to a householder who pursued the intruder into the street and struck him from behind.", "Indictment bad for duplicity", "Guilty plea held involuntary."]
    "family":
      description: "divorce and children"
      texts: ["Ancillary relief - pension sharing - short marriage", "Mother permitted to relocate abroad with the twins, with contact in school holidays.", "Prenup given decisive weight.", "The birth father's consent to adoption was dispensed with, the child's welfare requiring permanence with the foster carers.", "Spousal maintenance ends on cohabitation", "Shared residence order varied."]
    "tax":
      description: "liability to tax"
      texts: ["Input VAT - partial exemption - holding company", "Whether the cost of relining a furnace is capital or deductible revenue expenditure.", "Notice of deficiency upheld.", "A circular loan with no purpose other than generating an allowable loss was disregarded under the general anti-abuse rule.", "Royalties: treaty withholding rate applied", "Warehouse not a permanent establishment."]
    "employment":
      description: "rights at work"
      texts: ["Constructive dismissal - last straw", "Sleep-in shifts did not count towards the minimum wage.", "Redundancy pool of one held unfair.", "A nurse moved to nights after raising staffing concerns had suffered a detriment on the ground of a protected disclosure.", "Riders are workers, entitled to holiday pay", "Lockout during collective bargaining unlawful."]
    "immigration":
      description: "entry, asylum and removal"
      texts: ["Well-founded fear - internal relocation", "Leave to remain wrongly curtailed after the sponsor college lost its licence.", "Removal stayed.", "Adverse credibility finding could not rest on minor discrepancies between the border interview and the later asylum statement.", "Spouse visa: income threshold", "Naturalisation refused for gaps in residence."]
    "intellectual property":
      description: "patents, marks and copyright"
      texts: ["Likelihood of confusion - figurative mark - class 25", "A two-second drum sample was a substantial part of the recording.", "Claim 1 obvious over the prior art.", "The get-up of the defendant's gin bottle produced the same overall impression on the informed user as the registered design.", "Passing off: no goodwill shown", "FRAND rate set for the portfolio."]
    "insolvency":
      description: "bankruptcy and winding up"
      texts: ["Preference - repayment to director - twilight period", "The automatic stay barred the lender's setoff.", "Cram-down of dissenting class approved.", "Liquidators could claw back a transfer at an undervalue made when the company was already unable to pay its debts.", "Student loan not dischargeable", "Proof of debt rejected by trustee."]
    "land":
      description: "ownership and use of real property"
      texts: ["Easement by prescription - right to park", "Twelve years of grazing and fencing amounted to adverse possession.", "Restrictive covenant ran with the plot.", "The boundary followed the ditch rather than the line on the filed plan, which was for identification only.", "Forfeiture of lease waived by accepting rent", "Unregistered option did not bind purchaser of the freehold."]
    "tort":
      description: "negligence and other civil wrongs"
      texts: ["Duty of care - occupier - wet floor", "Damages cut by 25% as the cyclist was contributorily negligent.", "Res ipsa loquitur: swab left in patient.", "A bystander who saw the aftermath of the crash on television was too remote to recover for psychiatric injury.", "Libel - serious harm - honest opinion", "Volenti no defence to a reckless tackle."]
expert_sentencing_factor:
  instruction: "In these sentencing remarks, does the point count against the offender or in their favour?"
  language: en
  labels:
    "aggravating":
      description: "makes the sentence heavier"
      texts: ["You were on bail at the time.", "She was 88, lived alone and trusted you with her bank card.", "This took months of planning", "You allowed suspicion to fall on a junior colleague, who was suspended and interviewed under caution while you sat at the next desk and said nothing.", "Your children were in the room and saw all of it.", "The company had been warned twice about that very guard.", "You have 14 previous convictions, nine for like offences.", "Afterwards you wiped the phone and burned the clothing.", "I am told you had been drinking; far from excusing it, that makes it worse.", "The knife was brought from home.", "It was your good standing as a solicitor that you exploited to get the money.", "Defendant recruited and directed four others, two of them minors."]
    "mitigating":
      description: "makes the sentence lighter"
      texts: ["You were only 18.", "You went to the police yourself before anyone knew that money was missing.", "Not a penny remains unpaid", "Serious as this was, I accept that you acted under pressure from an older man to whom you owed a drug debt, and that you had little idea of the scale of the operation.", "You are the sole carer of a disabled son.", "The company shut the line at once and cooperated fully with inspectors.", "There is nothing recorded against you in 54 years.", "You stayed at the scene and gave first aid.", "The psychiatrist links the offence to an illness that was then undiagnosed.", "It was a single blow, on the spur of the moment.", "The case has hung over you for four years through no fault of yours.", "Defendant's plea spared the complainant from giving evidence."]
expert_privacy_policy_practice:
  instruction: "Which data practice does this privacy policy sentence describe?"
  language: en
  labels:
    "First Party Collection/Use":
      description: "what the company itself gathers and why"
      texts: ["We log your IP address and browser type.", "When you open an account we ask for your name, date of birth and a photo of your ID so that we can verify you.", "Purchase history helps us tailor recommendations", "The App reads accelerometer and precise location data while a workout is running in order to draw your route and estimate calories.", "Calls are recorded for training.", "We infer your interests from the articles you read."]
    "Third Party Sharing":
      description: "passing data to others"
      texts: ["Couriers receive your address and phone number.", "We may disclose records to law enforcement in response to a subpoena.", "Hashed emails are provided to ad partners", "In the event of a merger, bankruptcy or sale of assets, customer information will be among the items transferred to the successor.", "Missed payments are reported to credit bureaus.", "Sponsors of a webinar get the attendee list."]
    "User Choice":
      description: "opting in or out"
      texts: ["Reply STOP to end texts.", "You can switch off personalised ads under Settings > Privacy, though you'll still see ads.", "Non-essential cookies load only if you click Accept", "If you would rather we did not use your recordings to improve our models, untick the box at any time; this won't affect the service.", "Consent to marketing may be withdrawn.", "Each newsletter carries an unsubscribe link."]
    "Access, Edit and Deletion":
      description: "seeing, correcting or erasing one's data"
      texts: ["You may request a copy of your data.", "Spotted a mistake in your profile? Fix it from the account page.", "To be erased from our systems write to privacy@example.com", "Residents of certain states can ask, up to twice a year, for the specific pieces of information we hold, in a portable format.", "Use Download My Archive to export everything.", "Inaccurate records will be rectified on request."]
    "Data Retention":
      description: "how long data is kept"
      texts: ["Server logs are purged after 90 days.", "We keep invoices for seven years, as tax law requires.", "CCTV is overwritten monthly", "Information is held for as long as your account is active and thereafter for the limitation period applicable to any claim.", "Unsuccessful applicants' CVs stay on file for six months.", "Residual copies can persist in backups for up to a year."]
    "Data Security":
      description: "how data is protected"
      texts: ["Passwords are salted and hashed.", "Only staff with a need to know can open your file, and they use two-factor authentication.", "TLS in transit, AES-256 at rest", "While we maintain administrative, technical and physical safeguards, no transmission over the Internet is 100% safe.", "We commission annual penetration tests.", "Paper forms are stored in locked cabinets."]
    "Policy Change":
      description: "updates to the policy"
      texts: ["We may revise this notice at any time.", "Material amendments will be emailed to you 30 days before they take effect.", "Check back periodically for updates", "Your continued use of the Services after a new version is posted constitutes acceptance of that version.", "The date at the top shows when this text was last altered.", "This edition replaces the one of March and adds a section on biometrics."]
    "Children":
      description: "rules for minors"
      texts: ["The Site is not directed at under-13s.", "A parent or guardian must approve any account for a pupil.", "You must be 16 or older to register", "If we learn that a minor has given us personal details without verifiable parental consent, we will close the profile.", "Teen accounts are private by default.", "Kids' profiles never show targeted advertising."]
    "International Transfer":
      description: "moving data across borders"
      texts: ["Your data may be processed outside the EEA.", "We rely on standard contractual clauses for exports to countries without an adequacy decision.", "Our servers are in Singapore, wherever you live", "By using the Service you understand that information will be sent to jurisdictions whose laws may be less protective than those of your home country.", "Binding corporate rules cover flows between our offices worldwide.", "Support tickets leave Canada and are handled overseas."]
expert_privacy_wording_vague:
  instruction: "Is this privacy notice sentence vague or specific about what is done?"
  language: en
  labels:
    "vague":
      description: "hedged or open-ended, so the reader cannot tell what happens"
      texts: ["We may share certain information with selected partners.", "Data is kept as long as reasonably necessary.", "appropriate measures are generally in place", "From time to time we, our affiliates or others acting on our behalf might use some of the details you provide for various business purposes, including without limitation those described in Section 4.2.", "Location may be collected in some circumstances.", "We use cookies and similar technologies to enhance your experience, among other things.", "Requests are normally dealt with in due course.", "Information could be combined with data from other sources as we see fit.", "Your files may be processed in a number of countries.", "Where we deem it suitable, we will try to let you know about significant changes.", "Under Article 6(1)(f) we process such categories of data as our legitimate interests may require.", "Some staff can sometimes view content."]
    "specific":
      description: "says concretely what happens"
      texts: ["We give your postcode to the courier and to nobody else.", "Chat logs are deleted after 30 days.", "card numbers never reach our servers", "When you tap Find a Store, the app reads your GPS position once, uses it on the device to sort the list of branches by distance, and discards it when you close the screen.", "We set one cookie, which keeps you logged in for 12 hours.", "You may export your playlists as a CSV file from the Account tab.", "Access requests are answered within 20 working days, free of charge.", "We do not buy data about you.", "All files are stored in Frankfurt.", "Two weeks before any change to this notice we email every account holder a marked-up copy.", "Your date of birth is used solely to check that you are over 18.", "Only your assigned therapist can read session notes."]
expert_dpa_breach_found:
  instruction: "Does this sentence from a data protection regulator's decision find an infringement?"
  language: en
  labels:
    "violation":
      description: "the organisation is found to have broken the rules"
      texts: ["Pre-ticked boxes did not yield valid consent.", "The controller notified us on day 19, well outside the 72 hours allowed.", "Art. 32 was infringed", "While the Authority acknowledges the company's cooperation and accepts that no customer suffered financial loss, keeping passport scans indefinitely cannot be reconciled with the storage limitation principle.", "Filming the staff canteen went beyond what was necessary.", "No impact assessment was carried out, although one was mandatory.", "The complaint is upheld.", "The bank was not entitled to charge a fee for the access request.", "We are not persuaded that legitimate interests could support the profiling, and no other basis was available.", "Burying the list of recipients five clicks deep falls short of the transparency required.", "The clinic ought to have had a written contract with its processor. It had none.", "Marketing calls continued unlawfully after the objection."]
    "no violation":
      description: "the organisation is cleared"
      texts: ["Consent was freely given and properly recorded.", "The lost laptop was fully encrypted, so there was no duty to notify.", "Art. 32 was complied with", "Although the complainant was understandably distressed to learn that her former employer still held the disciplinary file, retention was justified by the pending tribunal claim.", "The camera covers only the till and is proportionate.", "An impact assessment was not required for processing on this scale.", "The complaint is rejected as unfounded.", "The bank could properly refuse a ninth identical request as excessive.", "That an attacker succeeded does not in itself show inadequate measures, and here they met the state of the art.", "The notice could be better laid out but contains all that the law demands.", "We find no fault in the clinic's disclosure to the insurer.", "The message was a service notice, to which the marketing rules do not apply."]
expert_patent_passage_role:
  instruction: "What does this sentence of a patent specification do?"
  language: en
  labels:
    "problem":
      description: "describes a shortcoming of the prior art"
      texts: ["Conventional seals harden and leak below -20 C.", "However, such known arrangements require a second motor, which adds weight and cost.", "Existing assays take up to 48 h", "In the device of Patent Literature 1, since the electrode expands upon each charging cycle, cracks are liable to form in the active material layer, and capacity is disadvantageously lowered.", "There remains a need for a catheter that resists kinking.", "Polling wastes bandwidth when few nodes have data to send.", "Attempts to thicken the coating have merely led to peeling.", "Users of earlier child seats often misroute the belt.", "Heretofore the blades could be changed only by dismantling the housing.", "Oral formulations of the compound suffer from poor bioavailability.", "While effective indoors, these sensors are blinded by sunlight.", "Manual labelling of training images is slow and error prone."]
    "solution":
      description: "describes how the invention is built or carried out"
      texts: ["The seal 14 is seated in an annular groove 16.", "According to one aspect, a single motor is coupled to both rollers via a planetary gear set.", "At step S204 the node transmits a wake-up frame", "The negative electrode comprises silicon particles having a median diameter of 50 to 200 nm, dispersed in a porous carbon matrix and coated with a polymer layer of 2 to 10 nm.", "A nitinol braid is embedded between the inner and outer liners.", "The lysate is incubated with the probe for 10 min at 37 C.", "A primer is first sprayed on the substrate and cured under UV.", "The belt guide includes a pair of opposed hooks.", "Each blade is held by a spring-loaded detent accessible through a slot.", "The compound is milled with a surfactant and filled into capsules.", "A band-pass filter is disposed in front of the photodiode.", "The processor assigns pseudo-labels to images whose score exceeds a threshold."]
    "advantage":
      description: "states the beneficial effect of the invention"
      texts: ["Leakage at low temperature is thereby prevented.", "With this configuration, the apparatus can be made lighter and cheaper.", "Results are thus available within the hour", "According to the present invention, it is possible to provide a secondary battery in which cracking is suppressed even after repeated charging and which therefore retains a high capacity over a long period.", "As a result the catheter tracks tortuous vessels without kinking.", "This frees up bandwidth and extends battery life.", "Peeling no longer occurs.", "A parent can consequently install the seat correctly with one hand.", "Downtime for blade changes is greatly reduced, and no tools are needed.", "Surprisingly, the inventive capsules triple absorption.", "The sensor accordingly remains reliable in direct sun.", "The burden of manual annotation is eliminated."]
    "boilerplate":
      description: "standard legal or formal wording"
      texts: ["The drawings are not necessarily to scale.", "This application claims priority to a provisional application filed March 3, the contents of which are incorporated by reference.", "Like numerals denote like parts", "It will be apparent to those skilled in the art that various modifications and substitutions may be made without departing from the spirit and scope of the invention as defined by the appended claims.", "The singular forms a, an and the include the plural.", "The examples are illustrative and not limiting.", "Features of any embodiment may be combined with those of any other.", "Discussion of a document is not an admission that it is prior art.", "The government has certain rights in the invention.", "Terms such as first and second do not imply an order.", "All ranges are inclusive of their endpoints.", "Well-known structures are omitted so as not to obscure the disclosure."]
expert_office_action_ground:
  instruction: "On what ground is the patent examiner objecting?"
  language: en
  labels:
    "novelty":
      description: "one earlier reference already shows everything"
      texts: ["Claims 1-4 are anticipated by D1.", "Figure 3 of the reference shows every recited element, arranged as claimed.", "The prior alloy, at 12% Cr, falls squarely within the claimed range.", "Applicant's own conference poster, displayed 19 months before the filing date, discloses the identical antibody and its use in the same assay.", "The property is inherent in the known composition, so nothing new is claimed.", "No feature distinguishes claim 7 from the pump already on sale", "D2 alone reads on the claim, see paras 31-35.", "A statement of intended use does not make the old container a different one.", "Rejected under 102(a)(1)."]
    "obviousness":
      description: "an evident step from what was known"
      texts: ["Claim 5 lacks inventive step over D1 in view of D3.", "Swapping a screw for a rivet is a mere workshop variation.", "One of ordinary skill would have been motivated to combine the teachings.", "The primary reference is silent on a wireless link, but the secondary reference teaches one in the same field, and adding it would yield no more than predictable results.", "Arriving at pH 6.5 is routine optimisation.", "Though new, the shape is one of a few options the skilled person would try", "No unexpected effect has been shown for the difference.", "Starting from the closest prior art, the objective problem would be solved without ingenuity.", "Rejected under 103."]
    "clarity":
      description: "the claim wording is indefinite"
      texts: ["'Said lever' lacks antecedent basis.", "The term 'relatively soft' has no recognised meaning and leaves the scope in doubt.", "It cannot be told whether the features after 'preferably' are limiting.", "Claim 9 recites both an apparatus and a step of using it, so that a reader cannot determine whether infringement occurs on manufacture or on operation.", "Claim 6 depends on itself.", "Percent by weight or by volume? The claim does not say", "The metes and bounds of 'about substantially flat' are unascertainable.", "Claims 2 and 3 contradict each other as to which layer is outermost.", "Rejected as indefinite."]
    "enablement":
      description: "the description does not teach how to do it"
      texts: ["Undue experimentation would be required.", "The claim covers all cancers, yet the only data concern one mouse cell line.", "The specification never explains how the 99% efficiency is attained.", "Since the strain has not been deposited and no method of isolating it is given, the skilled person could not reproduce the invention from the application as filed.", "No working example, no process conditions.", "The classifier is a black box: neither architecture nor training data is disclosed", "Millions of compounds are embraced and a synthesis is taught for two.", "Disclosure is insufficient across the breadth claimed.", "The reader is left to a research programme to find a suitable catalyst."]
    "eligibility":
      description: "not the kind of thing that can be patented"
      texts: ["The claim is directed to an abstract idea.", "Hedging risk on a generic computer is a method of doing business as such.", "An isolated but unaltered gene is a product of nature.", "The steps of collecting, comparing and ranking could be performed in the human mind, and the recited processor does not integrate them into a practical application.", "Methods of surgery on the human body are excluded.", "A transitory signal falls in no statutory category", "Rules for playing a card game are not inventions.", "The correlation between the marker and the disease is a natural law.", "Rejected under 101."]
expert_enforcement_sanction_imposed:
  instruction: "Does this sentence from a regulator's bulletin report that a penalty has actually been imposed?"
  language: en
  labels:
    "yes":
      description: "a fine, ban or other sanction has been handed down"
      texts: ["Broker fined 1.4m over client money failings", "The adviser is barred from the industry for five years.", "We have revoked the operator's licence with effect from noon today.", "Without admitting or denying the findings, the firm consented to an order, entered on Tuesday, under which it pays $3.2 million in disgorgement and a civil penalty of the same amount.", "The panel struck the pharmacist off the register.", "But for the early settlement discount, the sum levied would have been 900,000 rather than 630,000.", "Audit partner publicly censured.", "Both directors were disqualified, and one has said he will appeal.", "The haulier lost its permit for 28 days after tachograph records were found falsified.", "Cartel members must pay a combined EUR 88m under today's decision.", "A severe reprimand was recorded against the member", "The lab's accreditation has been suspended for misconduct."]
    "no":
      description: "only an inquiry, a threat, a general rule or a case dropped"
      texts: ["Probe opened into broker's handling of client money", "Advisers who ignore the rule can be barred for life.", "We are minded to revoke the licence and invite representations by 4 June.", "The complaint, filed on Tuesday in federal court, alleges that the firm misled some 400 investors and seeks disgorgement, civil penalties and an officer-and-director bar.", "The panel found the allegation against the pharmacist not proved.", "Maximum fines rise to 10% of turnover from January.", "Case closed, no further action.", "Given the prompt self-report, we decided against any sanction.", "Inspectors visited the haulier's depot and took copies of tachograph records.", "A statement of objections has been sent to four producers; it does not prejudge the outcome.", "Consultation on new penalty guidelines ends Friday", "The member's disciplinary hearing is listed for October."]
