# Written and labelled by a language model.
expert_case_report_drug_harm:
  instruction: "Does this sentence from a case report describe harm attributed to a medicine?"
  language: en
  labels:
    "drug reaction":
      description: "a medicine is said or suspected to have caused harm"
      texts: ["Linezolid-associated lactic acidosis in a transplant recipient.", "Ten days into lamotrigine she developed a blistering rash with mucosal involvement.", "The cough resolved off ramipril and returned on rechallenge.", "We describe a 71-year-old man with metastatic melanoma in whom fulminant myocarditis appeared after the second cycle of nivolumab, other causes having been excluded by biopsy and viral PCR.", "QTc 560 ms, presumed 2/2 methadone", "Although the tumour responded well, cisplatin left him with permanent high-frequency hearing loss.", "Hyponatraemia was ascribed to the recently started thiazide (Naranjo score 7).", "Both infants became bradycardic after timolol eye drops.", "Clozapine had to be withdrawn because of agranulocytosis.", "Achilles rupture complicating a short course of levofloxacin", "Her gingival overgrowth is most likely a consequence of long-term amlodipine.", "CK peaked at 41,000 U/L once clarithromycin was added to his statin."]
    "no drug reaction":
      description: "no harm is attributed to a medicine"
      texts: ["Lactic acidosis as the first sign of lymphoma.", "The rash cleared within ten days of starting prednisolone.", "Ramipril was well tolerated.", "We describe a 68-year-old woman with type 2 diabetes, maintained on metformin and atorvastatin, who presented with fever and back pain and was found to have a psoas abscess.", "QTc 520 ms, known congenital LQTS, no meds", "The tumour progressed despite four cycles of cisplatin.", "Hyponatraemia predated the thiazide and was traced to adrenal insufficiency.", "Both infants were given propranolol 2 mg/kg/day.", "Weekly blood counts on clozapine remained normal.", "Achilles rupture in a recreational squash player", "Anaphylaxis following a wasp sting was treated with intramuscular adrenaline.", "A wound infection complicated the postoperative course and required vancomycin."]
expert_trial_arm_result:
  instruction: "How did the tested treatment do against its comparator?"
  language: en
  labels:
    "better":
      description: "the tested treatment did significantly better"
      texts: ["Mortality was lower with early mobilisation (HR 0.71, 95% CI 0.58-0.87).", "The study drug doubled remission rates vs placebo, p<0.001", "Controls relapsed sooner.", "At 52 weeks, participants allocated to the app-based programme had lost 4.1 kg more than those receiving usual care, a difference that persisted after multiple imputation for dropouts.", "Superiority of the new stent was shown.", "Pain scores were significantly higher in the sham group.", "Fewer vaccinated children were hospitalised (3 v 27).", "Median PFS: 14.2 mo experimental arm, 8.0 mo standard arm (P=.002)", "The block cut opioid use by 40% relative to saline.", "The trial was stopped early for overwhelming benefit.", "Ulcers took 19 days longer to heal under conventional dressings than under the test foam (p=0.01).", "NNT to prevent one fracture was 22 (CI 15 to 41)."]
    "no difference":
      description: "no significant difference"
      texts: ["Mortality was 18.1% with early mobilisation and 18.9% without (HR 0.96, 0.80-1.15).", "The study drug failed to separate from placebo", "The curves overlapped throughout.", "Both groups improved significantly from baseline, but at 52 weeks the between-group contrast in weight was 0.3 kg, with a confidence interval spanning zero.", "Restenosis was comparable for the two stents.", "A trend favouring acupuncture over sham did not reach significance (p=0.21).", "Admissions: 14 vaccinated v 15 unvaccinated, NS.", "Median PFS was 8.3 and 8.0 mo, respectively (P=.74)", "The block neither raised nor lowered opioid use.", "Equivalence was demonstrated within the prespecified margin.", "Ulcers healed just as fast under ordinary gauze.", "Supplementation had no detectable effect on fractures, RR 1.01."]
    "worse":
      description: "the tested treatment did significantly worse"
      texts: ["Mortality was higher with intensive glucose control (HR 1.29, 95% CI 1.08-1.54).", "Remission was less frequent on the study drug than on placebo, p=0.004", "Controls lived longer.", "Contrary to our hypothesis, participants given the wearable regained 2.4 kg more by 24 months than those who had counselling alone, and the gap was significant at every visit.", "The new scaffold tripled thrombosis relative to the standard stent.", "Pain relief was significantly greater in the usual-care group.", "More infants in the intervention arm needed ventilation (31 v 12, p<0.01).", "Median PFS: 5.1 mo experimental arm, 8.4 mo standard arm (P=.003)", "The short regimen proved inferior.", "The DSMB halted enrolment for excess strokes on active treatment.", "Ulcers took 16 days longer to heal under the test gel than under gauze (p=0.02).", "High-dose supplementation increased falls, RR 1.31 (1.12 to 1.53)."]
expert_radiology_interval_change:
  instruction: "How does the finding compare with the earlier scan?"
  language: en
  labels:
    "NEW":
      description: "not there before"
      texts: ["Interval development of a small left pneumothorax.", "6 mm RUL nodule, not present on the March CT.", "There is now a right effusion where the base was previously clear.", "A rim-enhancing lesion has appeared in the left cerebellar hemisphere; review of the prior MRI, including thin sections, shows nothing at this site.", "L1 compression fx has occurred since last exam", "Free air, absent yesterday.", "Two hepatic hypodensities have emerged in a formerly normal liver.", "First appearance of hydronephrosis on this series of studies.", "Popliteal vein, patent on 3/2, today contains thrombus."]
    "WORSENED":
      description: "there before and now worse"
      texts: ["Left pneumothorax has enlarged.", "RUL nodule 11 mm, previously 6 mm.", "Increasing bibasilar opacities", "The known cerebellar metastasis shows more surrounding oedema than in June, with greater effacement of the fourth ventricle.", "Further height loss at L1.", "Aeration has deteriorated since the morning film.", "Progression of hepatic disease, no new sites.", "Hydronephrosis now severe (was mild).", "Known clot has propagated into the femoral vein."]
    "STABLE":
      description: "unchanged"
      texts: ["Tiny apical pneumothorax, as before.", "RUL nodule 6 mm, previously 6 mm.", "No appreciable interval change", "Allowing for differences in slice thickness and positioning, the large cerebellar mass and its associated oedema look the same as in June.", "L1 wedge deformity is similar to 2019.", "Severe cardiomegaly persists, neither better nor worse.", "Hepatic lesions have not grown or shrunk.", "Redemonstrated moderate hydronephrosis, identical in degree.", "Aneurysm sac holds at 4.2 cm."]
    "IMPROVED":
      description: "still there but less"
      texts: ["Pneumothorax is smaller after drain placement.", "RUL mass 18 mm, previously 31 mm.", "Partial clearing of bibasilar opacities", "Substantial oedema remains around the cerebellar lesion, though it is less extensive than in June and the fourth ventricle has begun to re-expand.", "Marrow oedema at L1 is subsiding.", "Better aeration, some residual atelectasis.", "Hepatic deposits are fewer and less conspicuous.", "Hydronephrosis now mild (was severe).", "Clot burden down by about half."]
    "RESOLVED":
      description: "gone"
      texts: ["Pneumothorax no longer seen.", "The RUL nodule has disappeared and was presumably inflammatory.", "Lungs have cleared completely", "No trace remains of the thin subdural collection described on the admission CT, and the midline has returned to its normal position.", "Previous marrow oedema at L1 is absent today.", "Effusion has gone.", "The hepatic abscess cannot be identified any more.", "Collecting system back to normal calibre, stone has passed.", "Full recanalisation w/o residual thrombus."]
expert_trial_eligibility_subject:
  instruction: "What does this clinical trial eligibility criterion concern?"
  language: en
  labels:
    "age":
      description: "how old the participant is"
      texts: ["18 to 75 years inclusive", "Adults 65 or older on the day of screening.", "Infants under 6 months", "Participants must have reached the legal age of majority in their country (20 in some regions) by Visit 1.", "Adolescents 12-17 y", "Not yet had their 40th birthday at randomisation"]
    "diagnosis":
      description: "the disease under study"
      texts: ["Histologically confirmed stage IIIB/IV NSCLC", "Meets DSM-5 criteria for major depressive disorder, current episode.", "Moderate-to-severe plaque psoriasis", "Relapsing-remitting multiple sclerosis documented by a neurologist, with at least one relapse in the preceding year.", "Symptomatic knee OA, KL grade 2-3", "Genetically proven cystic fibrosis"]
    "lab_values":
      description: "blood or urine test thresholds"
      texts: ["ANC >= 1.5 x 10^9/L", "AST or ALT above 2.5 x ULN", "eGFR < 30", "Haemoglobin of at least 9 g/dL and platelets of at least 100,000/uL on a sample drawn within 14 days of first dose.", "Serum potassium outside 3.5-5.0 mmol/L, confirmed on repeat", "INR no greater than 1.5"]
    "prior_therapy":
      description: "earlier or current treatment"
      texts: ["No previous anti-PD-1 exposure", "Failed at least two conventional DMARDs.", "Treatment-naive", "Use of strong CYP3A4 inhibitors, including herbal preparations, within 14 days or five half-lives, whichever is longer.", "Radiotherapy completed >4 wks ago", "On a stable dose of metformin for 3 months"]
    "pregnancy":
      description: "pregnancy, nursing and contraception"
      texts: ["Breastfeeding", "WOCBP must use a highly effective method of birth control.", "Positive urine hCG at baseline", "Men with partners able to conceive must agree to use condoms and not to donate sperm until 90 days after the last dose.", "Planning to conceive during the study", "Postmenopausal or surgically sterile"]
    "consent":
      description: "agreeing to and keeping to the study"
      texts: ["Signed ICF", "Willing and able to attend all scheduled visits.", "Unlikely to comply, in the investigator's opinion", "A legally authorised representative gives written permission where the patient lacks capacity to do so.", "Agrees to keep an e-diary daily", "Understands the study information and takes part voluntarily"]
    "allergy":
      description: "hypersensitivity"
      texts: ["Known hypersensitivity to any excipient", "History of anaphylaxis to egg protein.", "Reacts to latex or adhesive tape", "Previous hives, angioedema or bronchospasm on contact with iodinated contrast that cannot be managed with premedication.", "Peanut or soya allergic", "Penicillin rash, any severity"]
    "performance_status":
      description: "general fitness and function"
      texts: ["ECOG 0-1", "Karnofsky score of 70 or more.", "Bedbound", "Able to walk 100 metres unaided and to carry out ordinary self-care without help from another person.", "Lansky >= 50", "Up and about for more than half of waking hours"]
    "substance_use":
      description: "alcohol, tobacco and recreational drugs"
      texts: ["Current smoker", "More than 21 units of alcohol a week.", "Positive screen for cocaine or amphetamines", "Regular use of cannabis in any form, or of vapes or other nicotine products, during the six months before admission to the unit.", ">10 pack-years", "Injected street drugs in the past year"]
expert_guideline_recommendation:
  instruction: "What kind of recommendation does this clinical guideline sentence make?"
  language: en
  labels:
    "strong for":
      description: "says firmly to do it"
      texts: ["Give antibiotics within one hour.", "All patients with HFrEF should receive a beta-blocker (Class I, Level A).", "Offer pulmonary rehab to everyone admitted with an exacerbation", "Although the certainty of evidence is low, the potential for catastrophic harm from a missed diagnosis is such that the panel recommends urgent MRI in every case of suspected cord compression.", "Annual retinal screening is essential.", "Do not delay adrenaline.", "Thromboprophylaxis is indicated after hip replacement.", "We recommend inhaled corticosteroids as first-line controller therapy (1A).", "Refer same day.", "Clinicians must check renal function before the first dose.", "Folic acid is standard of care and is to be prescribed without exception.", "Always confirm tube position by capnography."]
    "conditional for":
      description: "suggests it as an option"
      texts: ["Consider a short course of steroids.", "Ablation may be reasonable in selected patients (Class IIb).", "We suggest CBT over no treatment", "For people who place a high value on avoiding surgery and accept a greater chance of recurrence, a trial of antibiotics alone is an acceptable option after shared decision making.", "Melatonin can be tried.", "Probiotics might be offered where cost is not a barrier.", "The panel leans towards early feeding (weak, low certainty).", "It is not unreasonable to extend prophylaxis to 35 days.", "Think about referral if symptoms persist.", "A second agent could be added at the clinician's discretion.", "Compression stockings are probably worthwhile for some travellers.", "Ultrasound guidance is optional but modestly favoured (2C)."]
    "against":
      description: "advises not to do it"
      texts: ["Do not offer antibiotics for a common cold.", "Class III: Harm. Verapamil in decompensated failure.", "Avoid NSAIDs in the third trimester", "Despite its continued popularity and several favourable case series, arthroscopic lavage has no place in the management of uncomplicated knee osteoarthritis.", "Routine imaging is discouraged.", "We suggest not using starch solutions for resuscitation.", "Codeine is contraindicated under 12 years.", "The practice of bed rest for back pain should be abandoned.", "Screening after 85 does more harm than good and ought to stop.", "Clinicians should refrain from treating asymptomatic bacteriuria.", "We strongly recommend that homeopathy be omitted.", "Never give vincristine intrathecally."]
    "no recommendation":
      description: "takes no position or only gives background"
      texts: ["Evidence is insufficient to advise for or against.", "The committee could not reach consensus on steroid dosing.", "Gout affects about 2% of adults", "Three small trials of acupuncture were identified, all at high risk of bias, and the panel chose to leave the question open until the next update.", "Paediatric use is outside the scope of this guideline.", "The balance of benefits and harms of screening cannot be determined.", "Recommendations were graded by two methodologists.", "Beta-blockers act by slowing the sinus rate.", "Practice varies widely between centres.", "We take no position on the choice of mesh.", "No studies in pregnancy were found.", "Costs are summarised in Appendix D."]
expert_paper_sentence_hedged:
  instruction: "Is the claim in this sentence from a scientific paper hedged?"
  language: en
  labels:
    "speculative":
      description: "put forward as uncertain"
      texts: ["These data suggest a role for Rab11 in recycling.", "The excess at 3.5 keV could be instrumental.", "Grazing presumably keeps the sward open", "It is tempting to think that the second, slower component reflects a conformational change in the linker, although our time resolution does not allow us to rule out simple aggregation.", "The ash layer appears to predate the settlement.", "Orf7 encodes a putative transporter.", "We hypothesise that oxygen vacancies pin the domain walls.", "One possibility is that older participants relied more on context.", "Warming is likely to have contributed to the 2016 die-off.", "The two lineages diverged perhaps 4 Mya, if the clock holds.", "Our findings raise the question of whether the receptor also signals from endosomes.", "This would seem to favour a shallow magma source."]
    "definite":
      description: "stated as fact"
      texts: ["Rab11 is required for recycling.", "No excess was detected at 3.5 keV.", "Cores were collected in May 2019", "Deleting the linker abolished the second, slower component in all six preparations, and restoring it on a plasmid brought the component back with the original rate constant.", "The ash layer lies 40 cm below the floor.", "We could resolve single atoms at this voltage.", "Oxygen vacancies pin the domain walls, as Fig. 4 shows.", "Participants chose among four possible answers.", "The measurement uncertainty is 0.3 K.", "The two lineages differ at 212 sites.", "Raising the membrane potential to +20 mV opened the channel.", "The maximum likelihood tree places the genus within the family."]
expert_finding_causal_language:
  instruction: "What kind of relationship does this research conclusion claim?"
  language: en
  labels:
    "direct causal":
      description: "says that one thing affects another"
      texts: ["Sleep loss impairs recall.", "The subsidy raised enrolment by 6 percentage points.", "Nitrogen runoff drives the summer blooms", "Replacing diesel buses led to a sustained fall in roadside NO2 and, through it, to fewer asthma admissions among children living within 200 m of the routes.", "Knockdown of the gene blocks metastasis in mice.", "Smaller classes improve reading.", "Annealing at 600 C makes the film more conductive.", "Daily walking protects against depression in later life.", "The decline in voles is due to mink predation.", "Default enrolment is effective at boosting saving.", "Statin therapy prevented one event in 40.", "Noise exposure results in elevated cortisol."]
    "conditional causal":
      description: "says that one thing may affect another"
      texts: ["Sleep loss may impair recall.", "The subsidy appears to have raised enrolment.", "Runoff could be driving the blooms", "Taken together, and bearing in mind the observational design, our results suggest that cleaner buses might help to reduce asthma admissions in children living near main roads.", "The gene possibly promotes metastasis.", "Smaller classes seem to benefit weaker readers.", "Annealing probably enhances conductivity by healing defects.", "Walking has the potential to protect against depression.", "Mink are a likely cause of the vole decline.", "It is plausible that defaults increase saving.", "Coffee might lower the risk of gallstones.", "Chronic noise is suspected of contributing to hypertension."]
    "correlational":
      description: "says only that two things go together"
      texts: ["Short sleep was associated with poorer recall.", "Enrolment was higher in districts with the subsidy.", "Bloom area tracks spring nitrate (r = 0.68)", "Children living within 200 m of a bus route were 1.4 times as likely to have been admitted for asthma as those living further away, after adjustment for income and parental smoking.", "High expression predicts shorter survival.", "Class size and reading scores are inversely related.", "Films with larger grains tended to be more conductive.", "Regular walkers report fewer depressive symptoms.", "Voles were scarcer where mink were common.", "Financial literacy is linked to saving.", "Coffee drinkers had 20% lower odds of gallstones.", "Cortisol covaried with night-time noise."]
    "no relationship claimed":
      description: "describes or recommends without relating two things"
      texts: ["A third of students slept under six hours.", "Better enrolment data are urgently needed.", "We present a new bloom dataset", "This is, to our knowledge, the first study to map roadside NO2 across the whole city at street level, and the code and the raw sensor readings are freely available.", "The gene has 14 exons.", "Mean class size was 27.", "Future work will examine thicker films.", "The depression scale was translated into four languages.", "Voles were recorded at 31 of 90 sites.", "Policymakers should consult savers.", "Gallstones remain common.", "Cortisol can be measured in hair."]
expert_paper_states_limitation:
  instruction: "Do the authors admit a weakness of their own study in this sentence?"
  language: en
  labels:
    "limitation":
      description: "a weakness of the present work"
      texts: ["Our sample was small and mostly male.", "Diet was self-reported, so recall bias cannot be excluded.", "We only evaluate on English", "Because the loggers failed during the two wettest weeks of the season, our annual flux estimates rest partly on interpolation and are probably too low.", "Assessors could not be blinded.", "The simulations neglect turbulence, which matters near the wall.", "Results from one teaching hospital may not carry over to primary care.", "With cross-sectional data we can't tell which came first.", "Although the cohort is large, 38% were lost to follow-up.", "We had no information on smoking.", "Owing to compute constraints each model was trained with a single seed.", "The instrument is admittedly weak (F = 7)."]
    "other":
      description: "anything else, including strengths and the faults of other work"
      texts: ["Our sample was large and nationally representative.", "Earlier studies relied on self-reported diet and were prone to recall bias.", "We evaluate on 14 languages", "Growth was limited by phosphorus rather than nitrogen at all sites, a pattern that held during the two wettest weeks of the season as well as in drought.", "Assessors were blinded throughout.", "Unlike previous models, ours does not neglect turbulence.", "The limit of detection was 0.2 ng/mL.", "Participants with limited mobility fell more often.", "Attrition was negligible and unrelated to treatment.", "However, smokers showed the opposite pattern.", "A shortcoming of current policy is that it ignores renters.", "Weak ties accounted for most job referrals."]
expert_methods_technique_family:
  instruction: "Which kind of technique does this methods sentence describe?"
  language: en
  labels:
    "microscopy":
      description: "imaging small things"
      texts: ["Z-stacks were acquired with a 63x oil objective.", "Grids were negatively stained and viewed at 120 kV.", "AFM in tapping mode", "Fracture surfaces were sputter-coated with gold and imaged using the secondary electron detector at a working distance of 10 mm.", "Sections were examined under crossed polars.", "Live cells were filmed on a spinning-disk confocal."]
    "sequencing":
      description: "reading DNA or RNA"
      texts: ["Libraries were run as 2x150 bp paired-end reads.", "The V4 region of 16S was amplified, barcoded and pooled on one flow cell.", "Exomes captured to 80x depth", "High-molecular-weight DNA was loaded on a nanopore device and basecalled in real time, giving a read N50 of 31 kb.", "Variants were confirmed by Sanger.", "About 8,000 nuclei per sample went into droplet RNA-seq."]
    "spectroscopy":
      description: "measuring spectra"
      texts: ["1H NMR was recorded at 400 MHz in CDCl3.", "Raman shifts were collected under 532 nm excitation.", "ATR-FTIR, 32 scans, 4 cm-1", "Binding energies of the core levels were referenced to adventitious carbon at 284.8 eV after subtraction of a Shirley background.", "Absorbance was scanned from 200 to 800 nm.", "Circular dichroism was measured in a 1 mm cuvette."]
    "chromatography":
      description: "separating a mixture on a column or plate"
      texts: ["The crude was purified on silica (hexane/EtOAc 4:1).", "Analytes eluted from a C18 column under a 20 min acetonitrile gradient.", "Monitored by TLC", "The lysate was passed over nickel resin, washed with ten volumes of buffer and polished by size exclusion.", "Helium was the carrier gas, with the oven ramped at 5 C/min.", "Retention times were matched to standards."]
    "simulation":
      description: "computer models of a system"
      texts: ["Trajectories were propagated for 500 ns in the NPT ensemble.", "The domain was meshed with 2.1M tetrahedra and solved with a k-omega closure.", "DFT, PBE functional, 520 eV cutoff", "Each synthetic household was represented as an agent, and the epidemic was run forward 1,000 times from five seed cases.", "The ocean model was spun up for 300 years.", "We evolved 512^3 dark matter particles from z=99."]
    "statistics":
      description: "analysing data"
      texts: ["Groups were compared by Mann-Whitney U.", "We fitted mixed models with a random intercept per site.", "FDR controlled at 5%", "Hazard ratios came from Cox regression adjusted for age and sex, with proportionality checked on Schoenfeld residuals.", "Missing covariates were multiply imputed.", "Standard errors are clustered by school."]
    "field sampling":
      description: "collecting outdoors"
      texts: ["Pitfall traps were emptied weekly.", "We walked 12 transects at dawn and noted every bird within 50 m.", "Soil cored to 30 cm, five per plot", "Water was drawn from the ship's rosette at six depths at each station between the shelf break and the gyre.", "Quadrats were placed at random on the upper shore.", "Hand specimens were chiselled from the outcrop."]
    "interviews":
      description: "talking with people"
      texts: ["Semi-structured conversations lasted 40-90 min.", "Four focus groups with midwives were audio-recorded and transcribed.", "Topic guide piloted with 2 carers", "We spoke with former miners in their homes, inviting them to tell their working lives in their own words, until no new themes arose.", "Key informants were questioned through an interpreter.", "Probes were used to draw out examples."]
    "cell culture":
      description: "growing cells"
      texts: ["Lines were kept in DMEM with 10% FBS.", "Monolayers were trypsinised at 80% confluence and split 1:4.", "37 C, 5% CO2, mycoplasma-free", "Organoids were embedded in basement membrane matrix and fed every other day with medium containing EGF and Noggin.", "Primary neurons were plated on poly-D-lysine.", "Only passages 3 to 8 were used."]
expert_patient_safety_event:
  instruction: "What type of patient safety event is reported?"
  language: en
  labels:
    "Medication":
      description: "prescribing or giving drugs"
      texts: ["10x dose of morphine drawn up", "Evening insulin omitted, chart was in pharmacy.", "Pt on apixaban also prescribed enoxaparin, both given for 2 days.", "Hydralazine supplied instead of hydroxyzine, boxes are next to each other on the shelf and night staff did not notice until pt felt dizzy.", "Co-amox given despite documented penicillin allergy.", "methotrexate written up daily not weekly", "TTOs went home without the steroid taper.", "Gent dosed on actual rather than adjusted weight.", "Old fentanyl patch left on when new one applied."]
    "Fall":
      description: "a patient falls"
      texts: ["Found on floor beside bed 0310", "Pt slid off commode while HCA was fetching wipes.", "Legs gave way during physio, lowered to ground.", "Heard a bang from bay 4, gentleman had tried to get to the toilet without his frame after night sedation, small cut to eyebrow, neuro obs started.", "Tripped over own catheter tubing.", "climbed over bedrails, landed on L hip", "Slipped in shower, no injury seen.", "Toddler rolled off the examination couch.", "Missed the chair when sitting down in outpatients."]
    "Pressure injury":
      description: "skin damage from pressure"
      texts: ["Cat 2 to sacrum, not there on admission", "Non-blanching redness both heels.", "Bridge of nose broken down under NIV mask.", "Pt spent 19 hrs on an ED trolley with no turns documented, purple boggy area on left buttock noted on arrival to ward, TVN referral made.", "Sore behind ear from O2 tubing.", "unstageable ulcer found when cast removed", "Blister on hip after lying on same side all night.", "Suspected DTI to occiput, ICU day 9.", "Coccyx wound has gone from grade 2 to 3."]
    "Specimen":
      description: "samples for the lab"
      texts: ["Wrong blood in tube", "Biopsy pot arrived in histology unlabelled.", "CSF lost in the pod system, LP has to be repeated.", "Two urines from the same clinic had their stickers swapped, only picked up because one was a positive pregnancy test on a male pt.", "Cultures sat in the ward fridge all weekend.", "G&S rejected, DOB doesn't match form", "Tissue for micro was put in formalin.", "Third haemolysed U&E from the same draw round.", "Swab leaked in transit."]
    "Equipment":
      description: "a device fails or is missing"
      texts: ["Defib failed self test", "Suction not working at bedspace 6 when needed.", "Ventilator screen froze and rebooted, pt hand bagged.", "Hoist battery died with the patient in mid air and the emergency lowering cord was jammed, took 15 mins and estates to get her safely back on the bed.", "Laryngoscope light dead, spare also dead.", "telemetry dropping out on all channels", "Theatre table would not tilt.", "Infusion pump casing cracked, keypad unresponsive.", "CT went down halfway through a trauma scan."]
    "Handover":
      description: "information not passed on between staff"
      texts: ["Pt arrived on ward with no call or notes", "Night team never told about the pending CT head.", "Care home not informed that resident was coming back.", "Outlier moved at 2am and did not appear on any consultant's list, each team thought the other had taken over so nobody reviewed him for three days.", "Isolation status not mentioned by transferring nurse.", "discharge letter never reached GP", "DNACPR decision was not relayed to the ambulance crew.", "Recovery didn't pass on that hourly flap checks were wanted.", "Referral to district nurses assumed done by day shift, wasn't communicated."]
expert_discharge_needs_followup:
  instruction: "Does this discharge summary line ask for something to be done after discharge?"
  language: en
  labels:
    "follow-up":
      description: "somebody has to act later"
      texts: ["GP to recheck U&E in 1 wk.", "Sutures out day 10", "Histology still pending, will need chasing.", "CT also showed an incidental 8 mm nodule in the left lower lobe which, given his smoking history, warrants a repeat scan in three months.", "Please uptitrate bisoprolol as BP allows.", "OP echo requested, not yet booked", "Apixaban on hold; restart to be decided at stroke clinic.", "RTC 6/52 with XR on arrival.", "We would be grateful if you could review her mood once she is settled at home.", "Ureteric stent must come out within 3 months.", "Next INR due Thurs.", "DN to change dressing alternate days"]
    "no follow-up":
      description: "only history, or nothing more is needed"
      texts: ["U&E rechecked on day 3, normal.", "Sutures are dissolvable", "Histology was benign and the patient has been told.", "CT also showed an incidental simple cyst in the left kidney which, on discussion with radiology, is of no significance and requires no surveillance.", "Bisoprolol was uptitrated to 5 mg on the ward.", "IP echo: EF 55%", "Admitted from follow-up clinic with 2 days of fever.", "No actions for GP.", "Thank you for referring this pleasant 82 year old, who lives with her daughter.", "Stent removed before discharge without difficulty.", "Completed 7/7 antibiotics as inpatient.", "PMH: T2DM, HTN, prev MI 2014"]
expert_journal_notice_misconduct:
  instruction: "Does this journal notice put the problem down to misconduct or to honest error?"
  language: en
  labels:
    "misconduct":
      description: "deception or a deliberate breach"
      texts: ["The patients described never existed.", "Bands in Fig. 2C were cloned and rotated to represent different proteins.", "Reviewer accounts were controlled by the submitting author", "Although the corresponding author maintains that it was an oversight, the university's panel concluded that unfavourable measurements had been knowingly removed to obtain significance.", "Large passages were lifted from a student's thesis and passed off as original.", "Authorship slots were advertised for sale.", "The ethics approval letter was forged.", "The article bears the hallmarks of a paper mill.", "The first author admitted typing in values for mice that were not tested.", "Payments from the manufacturer were concealed despite direct questions from the editor.", "Co-authors' signatures were faked; they knew nothing of the submission.", "The same data were sold to three journals as new, with place names altered to disguise it."]
    "honest error":
      description: "an unintended mistake"
      texts: ["The treatment variable was accidentally reverse coded.", "While assembling Fig. 2C the same panel was pasted twice by mistake; the original blots have been verified.", "Doses should read mg, not g", "On trying to extend the work, the authors discovered that the supplier had shipped a mislabelled cell line, and they alerted the journal at once that the conclusions no longer hold.", "A sign slip in Eq. 7 invalidates the theorem.", "The publisher inadvertently posted the article twice.", "A loose cable produced the apparent signal.", "An inquiry into alleged fabrication found only a spreadsheet sorting slip, made in good faith.", "Missing values coded 99 were unwittingly treated as real ages.", "A funder was dropped during typesetting.", "The fossil was misidentified, as better material has since shown.", "Unknown to the team, the thermocouple had drifted by 12 K."]
expert_variant_classification:
  instruction: "How does this genetics report sentence classify the variant?"
  language: en
  labels:
    "pathogenic":
      description: "causes or probably causes disease"
      texts: ["This result confirms the diagnosis.", "The frameshift removes the catalytic domain, and loss of function is an established mechanism for this disorder.", "Class 5 (PVS1, PS2, PM2)", "The change arose de novo, has been seen in eleven unrelated children with the same epilepsy, and abolishes channel current in vitro; we regard it as the explanation for her seizures.", "Known founder mutation; offer cascade testing to relatives.", "Previously of uncertain significance, now upgraded on RNA evidence of exon skipping.", "It segregates with cardiomyopathy in 14 affected family members.", "Disease-causing.", "Carriers face a markedly raised lifetime cancer risk and qualify for surveillance.", "Though missense, it is a well-documented deleterious hotspot allele.", "The deletion spans the whole critical region and accounts for the phenotype.", "LP, suitable for prenatal diagnosis"]
    "VUS":
      description: "significance unknown"
      texts: ["Its clinical relevance cannot be determined at present.", "In silico tools disagree and no functional data exist.", "Class 3 (PM2 only)", "The change is absent from population databases and alters a conserved residue, but it has never been reported in a patient and parental samples were unavailable, so it may or may not be related to her seizures.", "Should not guide management until more is known.", "Formerly called pathogenic; the evidence is now judged inconclusive.", "Testing more relatives might clarify what it means.", "Conflicting interpretations.", "We can neither implicate nor dismiss this allele.", "Seen in one affected and one healthy adult, too few to conclude.", "The duplication involves a gene whose dosage sensitivity is unknown.", "unclassified, re-review in 2 yrs"]
    "benign":
      description: "harmless or probably harmless"
      texts: ["A common polymorphism.", "At 7% allele frequency it is far too frequent to cause a rare dominant disorder.", "Class 1 (BA1)", "Although the change lies in a known epilepsy gene, it is found in hundreds of healthy homozygotes, including her father, and channel function is normal; it does not explain her seizures.", "Synonymous, no effect on splicing, of no clinical consequence.", "Previously of uncertain significance, now downgraded to harmless.", "It fails to track with disease in the family and is frequent in controls.", "Normal variation.", "Carriers have the same cancer risk as everyone else.", "A pseudodeficiency allele: lowers the assay reading but causes no illness.", "The duplication is a well-known neutral copy number change.", "LB, no family testing needed"]
