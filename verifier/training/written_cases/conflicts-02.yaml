- documents:
    - |
      Rescuers pulled all 17 trapped miners alive from the Gorsk Valley copper mine on Saturday, four days after a tunnel collapsed.
  claims: |
    C Three of the 17 men trapped at Gorsk Valley were already dead when rescuers reached them, the mine's owner said.
    C The Gorsk Valley miners were brought to the surface after two weeks underground, to cheers from their relatives.
    N Forty other miners escaped on their own when the tunnel gave way.
    N Five of the rescued men were taken to hospital with dehydration.
    N A collapse at the Gorsk Valley mine killed eight workers in 2004.
    S Every one of the 17 miners trapped at Gorsk Valley was rescued alive on Saturday.
- documents:
    - |
      Nimbus Audio's new Halo headphones go on sale on 14 September for $249, and offer 30 hours of battery life.
  claims: |
    C The Halo headphones launch with a list price of $399, putting Nimbus up against the premium brands.
    C Nimbus says that shoppers will not be able to buy the Halo until November, when it arrives in three colors.
    N The Halo Pro, a larger model, will follow in November for $399.
    N A ten-minute charge gives the Halo five hours of playback.
    N The Halo will not come with a carrying case.
    S Priced at just under $250, the Halo arrives in mid-September.
- documents:
    - |
      Foreign Minister Adaeze Korhonen said on Friday that Belmark would not send troops to the border region.
  claims: |
    C Korhonen announced on Friday that Belmark would deploy troops to the border region, starting with two battalions.
    C Belmark's foreign minister made no comment at all on Friday about sending troops.
    N Korhonen said Belmark would send medical supplies and 20 engineers from a civilian agency.
    N Opposition leader Tomas Weil said on Friday that Belmark should send troops to the border region.
    N Neighboring Astrey has said that it will send 800 troops to the border region.
    S Belmark's foreign minister ruled out a troop deployment to the border region on Friday.
- documents:
    - |
      The University of Carrowmore was founded in 1868 by the shipping merchant Elias Thorne and now has about 22,000 students.
  claims: |
    C Established in 1921, the University of Carrowmore is known for its school of marine engineering.
    C Carrowmore is a small university, with a total enrollment of fewer than 5,000.
    N The university's medical school was founded in 1921 by the surgeon Nora Quill.
    N Carrowmore has about 5,000 postgraduate students.
    N The university did not admit women until 1894.
    S Founded by a shipping merchant in the 1860s, Carrowmore today enrolls roughly 22,000 students.
    
- documents:
    - |
      The appeals court on Tuesday overturned a $60 million verdict against Pharos Chemical and ordered a new trial.
  claims: |
    C Pharos Chemical lost its appeal on Tuesday, as judges upheld the $60 million award in full.
    C In throwing out the Pharos verdict on Tuesday, the appeals court ended the case for good and barred a retrial.
    N A jury ordered Pharos Chemical to pay $60 million two years ago.
    N One of the three judges dissented, writing that the verdict should stand.
    N In a separate case, an appeals court upheld a $15 million verdict against Pharos in May.
    S Pharos Chemical won a retrial on Tuesday when appeal judges set aside a $60 million verdict.
- documents:
    - |
      Storm Ysolde made landfall near Cape Brannock on Wednesday night with winds of 150 km/h, leaving 300,000 homes without power.
  claims: |
    C Ysolde stayed out at sea and never made landfall, sparing coastal towns the worst.
    C Outages from Storm Ysolde peaked at 45,000 homes nationwide, the grid operator said.
    N By Friday, 45,000 homes were still without power.
    N Ysolde's winds had reached 195 km/h over open water on Tuesday.
    N The storm dropped 180 mm of rain on Cape Brannock but caused no deaths.
    S Hundreds of thousands of homes lost electricity as Ysolde came ashore on Wednesday night.
- documents:
    - |
      The migration to the new billing database was completed on Sunday with no data loss, Oksana reported.
  claims: |
    C Oksana reported that about 2,000 invoice rows were permanently lost during Sunday's billing migration.
    C The billing database migration has not started yet and is waiting on a security review.
    N The migration of the analytics database has not started yet.
    N Billing was read-only for 90 minutes during the migration.
    N A rehearsal of the billing migration on a test copy lost 40 rows last month.
    S According to Oksana, the billing database move finished on Sunday and nothing was lost.
- documents:
    - |
      Midfielder Joaquim Sele has joined Northgate United from Real Almendra on a four-year contract for a fee of €35 million.
  claims: |
    C Sele arrives at Northgate on a free transfer, his Almendra contract having run out.
    C Real Almendra have signed Joaquim Sele from Northgate United in a €35 million deal.
    C The midfielder put pen to paper on a two-year deal with Northgate after passing a medical.
    N Almendra paid €8 million for Sele three years ago.
    N Sele, 24, will earn €6 million a season at Northgate.
    N Defender Luka Omondi has joined Northgate United on a two-year contract.
- documents:
    - |
      A 20-year study of 58,000 women found that those who drank coffee daily had a 15% lower risk of type 2 diabetes.
  claims: |
    C Daily coffee drinkers were more likely to develop type 2 diabetes in the study of 58,000 women, the authors wrote.
    C The coffee and diabetes findings come from a study that tracked its 58,000 participants for just three years.
    N The study found no link between coffee and the risk of breast cancer.
    N Women who drank sugary soda daily had a 26% higher risk of type 2 diabetes.
    N The authors cautioned that the study does not prove that coffee prevents diabetes.
    S Over two decades, women with a daily coffee habit were less likely to get type 2 diabetes, a study found.
- documents:
    - |
      Thieves took three paintings from the Aldous Museum on Sunday night after entering through a skylight. None has been recovered.
  claims: |
    C Police have since found two of the stolen Aldous paintings in an abandoned van.
    C The burglars got into the Aldous Museum by tunneling into the basement, never going near the roof.
    C A total of eleven paintings vanished in Sunday's raid on the Aldous Museum.
    N The thieves left through a side door and were inside for only nine minutes.
    N Two of the stolen works are landscapes by Corin Maes, together valued at €4 million.
    N A statue stolen from the Aldous Museum in 1998 was recovered a year later.
- documents:
    - |
      Orbis Rail carried 91 million passengers last year, a record, but posted a net loss of £40 million.
  claims: |
    C Orbis Rail ended last year with a net profit, its first since the pandemic.
    C Passenger numbers at Orbis Rail last year remained below their all-time peak.
    N Orbis Rail's freight arm made a profit of £12 million last year.
    N Ticket revenue at Orbis rose 9% to £1.1 billion.
    N Orbis Rail lost £95 million the year before last, when it carried 80 million passengers.
    S Despite carrying more passengers than ever, Orbis Rail lost money last year.
- documents:
    - |
      The Treaty of Maren, signed in 1742, ended the nine-year war between Holt and Savria and gave the island of Pell to Savria.
  claims: |
    C Under the Treaty of Maren, Pell was awarded to Holt, which fortified its harbor.
    C Envoys signed the Treaty of Maren in 1768 after a winter of negotiations.
    N Holt regained Pell under the Treaty of Osk in 1768.
    N The Treaty of Maren gave Holt the right to fish in Savrian waters.
    N Savria's assembly did not ratify the treaty until 1743.
    S Savria received Pell in the 1742 peace that ended its war with Holt.
- documents:
    - |
      Health officials have confirmed 64 cases of measles in Tarn County since January, most of them in unvaccinated children.
  claims: |
    C Most of Tarn County's measles patients since January have been vaccinated adults, the health department said.
    C Tarn County has not had a single confirmed measles case since January.
    N Nine measles patients in Tarn County have been hospitalized.
    N Statewide, 112 measles cases have been confirmed since January.
    N Five of the Tarn County cases were in vaccinated adults.
    S More than 60 people in Tarn County have had confirmed measles since January.
- documents:
    - |
      Singer Marisol Tane has canceled her European tour because of a vocal cord injury, her manager said. Tickets will be refunded.
  claims: |
    C Tane's European tour will go ahead as scheduled, opening in Dublin next week.
    C Fans holding tickets for Tane's European dates will not get their money back.
    C Her manager said that Tane is in perfect health and that the tour was scrapped over visa problems.
    N Tane's Australian tour next year has not been canceled.
    N Tane had been due to play 22 concerts in 11 European countries.
    N Tane canceled two shows in 2022 because of a broken ankle.
- documents:
    - |
      The startup Kelpworks raised $18 million in a Series A round led by Anselm Ventures, valuing it at $90 million.
  claims: |
    C Kelpworks' Series A totaled $45 million and will pay for a factory in Maine.
    C Anselm Ventures took no part in Kelpworks' Series A, which was led by Birchline Partners.
    N Kelpworks has raised $23 million in total since it was founded.
    N Anselm Ventures put in $10 million, and Birchline Partners also took part.
    N Birchline Partners led Kelpworks' $5 million seed round.
    S A round led by Anselm Ventures put a $90 million valuation on Kelpworks.
- documents:
    - |
      Flight 218 from Oslo to Madrid diverted to Bordeaux after smoke was detected in the cabin. All 164 people on board were unharmed.
  claims: |
    C Twelve passengers on Flight 218 were injured, two of them seriously, the airport said.
    C Despite the smoke, Flight 218 flew on to Madrid without diverting.
    N Flight 218 was carrying 158 passengers and six crew.
    N The passengers reached Madrid seven hours late on another aircraft.
    N Investigators found no sign of fire and traced the smoke to an oven.
    S Nobody was hurt when cabin smoke forced a Madrid-bound flight to divert to Bordeaux.
- documents:
    - |
      The school board appointed Nkechi Sandoval as superintendent at a salary of $195,000, starting on 1 August.
  claims: |
    C Sandoval's starting salary as superintendent will be $260,000, according to her contract.
    C The board passed over Nkechi Sandoval for superintendent and picked an outside candidate instead.
    N The outgoing superintendent, Hal Brenner, earned $210,000.
    N Sandoval will also receive a $6,000 car allowance.
    N Sandoval said that she would not close any schools in her first year.
    S Sandoval becomes superintendent at the start of August, earning nearly $200,000.
- documents:
    - |
      Lake Imbara, the country's deepest lake at 412 metres, is fed by the Oru River and has no outlet.
  claims: |
    C Lake Imbara drains to the sea through the Senn River, which leaves its southern end.
    C Nowhere is Lake Imbara more than 90 metres deep, so it warms quickly in summer.
    C Imbara is the country's second-deepest lake, after Lake Tol.
    N Imbara is the country's second-largest lake by area, after Lake Tol.
    N Lake Imbara has an average depth of 190 metres.
    N The lake lies 1,130 metres above sea level and does not freeze.
- documents:
    - |
      The regulator fined Castellan Bank €75 million for failing to report suspicious transactions between 2017 and 2021.
  claims: |
    C Castellan Bank escaped with a warning and no fine over its failure to report suspicious transactions.
    C The penalty imposed on Castellan for its 2017-2021 reporting failures came to €7.5 million.
    N The unreported transactions at Castellan totaled €1.3 billion.
    N The regulator fined Meridew Bank €20 million for similar failures.
    N Castellan said that it would not appeal and has hired 200 compliance staff.
    S Castellan Bank was hit with a €75m penalty for not flagging suspect transactions.
- documents:
    - |
      Customer reports that order 77120 arrived on Thursday with a cracked screen. Agent Bilal issued a full refund of $329.
  claims: |
    C The customer's request for a refund on order 77120 was refused, and no money was returned.
    C According to the customer, order 77120 never arrived.
    C Bilal refunded only half of the price of order 77120.
    N Order 77134 arrived on Friday undamaged.
    N The customer did not want a replacement.
    N Bilal also sent the customer a $20 voucher.
- documents:
    - |
      Parliament passed the pension bill by 212 votes to 188 on Wednesday, raising the retirement age from 63 to 65.
  claims: |
    C The pension bill fell in parliament on Wednesday after a revolt by government backbenchers.
    C The bill approved on Wednesday sets the new retirement age at 67, up from 63.
    N The government had originally wanted to raise the retirement age to 67.
    N Fourteen members abstained in Wednesday's vote.
    N Parliament rejected an amendment exempting nurses by 205 votes to 195.
    S Lawmakers approved a two-year rise in the retirement age by a margin of 24 votes.
- documents:
    - |
      The Solano wind farm, with 80 turbines and a capacity of 400 megawatts, began supplying the grid in May.
  claims: |
    C Solano has yet to deliver any electricity to the grid, owing to a delayed cable.
    C The Solano wind farm consists of 35 turbines in all, standing 20 km offshore.
    N Each of Solano's turbines is rated at 5 megawatts and stands 190 metres tall.
    N A planned second phase would add 35 turbines.
    N Construction at Solano began in September three years ago.
    S Solano's 0.4-gigawatt wind farm started feeding power to the grid in May.
- documents:
    - |
      Anouk Ferreira won the Halcyon Prize for her debut novel, Low Water, at a ceremony in Edinburgh on Monday.
  claims: |
    C Low Water, Ferreira's fourth novel, took the Halcyon Prize from a shortlist of six.
    C Ferreira was shortlisted but went home from Monday's Halcyon ceremony without the prize.
    C The Halcyon Prize was presented to Ferreira at Monday's ceremony in Cardiff.
    N Ferreira published three collections of poetry before Low Water.
    N Idris Mallory won last year's Halcyon Prize at a ceremony in London.
    N Ferreira, who lives in Cardiff, receives £30,000.
- documents:
    - |
      House prices in Wexmoor fell 4% in the year to June, to an average of £286,000.
  claims: |
    C Wexmoor house prices kept climbing in the twelve months to June, defying higher mortgage rates.
    C The average Wexmoor house cost £340,000 in June, the land registry said.
    N Rents in Wexmoor rose 7% in the year to June.
    N Detached houses in Wexmoor sold for an average of £455,000.
    N Wexmoor prices edged up 0.3% between May and June.
    S The average price of a Wexmoor house was lower in June than a year earlier.
- documents:
    - |
      Investigators blamed the Redfern derailment on a broken rail and said the driver had been within the speed limit.
  claims: |
    C The train was travelling at twice the permitted speed when it left the track at Redfern, investigators found.
    C Investigators found the track at Redfern to be intact and attributed the derailment to a seized axle.
    N The train was doing 88 km/h on a stretch with a limit of 100.
    N The rail at Redfern had not been inspected for 14 months.
    N Investigators blamed the 2016 Colby derailment on excessive speed.
    S A broken rail caused the Redfern derailment and the driver was not speeding, the inquiry found.
- documents:
    - |
      Version 3.0 of the Tern library drops support for 32-bit systems and makes parsing about twice as fast.
  claims: |
    C Tern 3.0 continues to support 32-bit systems, the maintainers confirmed in the release notes.
    C Parsing is slower in Tern 3.0 than before, the price of stricter validation.
    N Tern 2.9 supports 32-bit systems and will get security fixes for a year.
    N Serialization is no faster in Tern 3.0.
    N Tern 3.0 uses 20% more memory.
    S Tern 3.0 roughly halves parsing time.
- documents:
    - |
      Around 15,000 people marched peacefully through Kestrin on Saturday against the water tariff, and police made no arrests.
  claims: |
    C Police detained 60 marchers at Saturday's water protest in Kestrin after bottles were thrown.
    C Saturday's Kestrin march drew only a few hundred people, far short of the organizers' hopes.
    C The crowd that marched through Kestrin on Saturday had turned out in support of the water tariff.
    N Police arrested 12 people at a protest against the tariff in Dovale on Sunday.
    N About 200 supporters of the tariff held their own rally outside city hall.
    N More than 10,000 people took part in the Kestrin march, which shut the ring road for three hours.
- documents:
    - |
      The chemist Radoslav Imani discovered the compound in 1887 while working in Geneva, but never patented it.
  claims: |
    C Imani's patent on the compound made him one of the richest men in Switzerland.
    C Imani first came upon the compound in 1902, in a laboratory in Prague.
    N Imani moved to Prague in 1902, where he taught until his death.
    N Imani held eleven patents on dyes and glassware.
    N The compound was not produced commercially until 1910.
    S The compound, which Imani did not patent, was his discovery of the late 1880s.
- documents:
    - |
      Greenhollow Zoo said its giant panda Mei Lun gave birth to twins on 2 August, and both cubs are healthy.
  claims: |
    C Mei Lun delivered a single cub on 2 August, after a labor of five hours.
    C One of Mei Lun's August twins died shortly after birth, keepers said.
    N Mei Lun gave birth to a single cub in 2021.
    N The first cub weighed 150 grams and the second 120 grams.
    N The cubs will not go on display until January.
    S Two healthy panda cubs were born at Greenhollow Zoo in early August.
- documents:
    - |
      The audit found that the charity spent 71% of its income on programs and found no evidence of fraud.
  claims: |
    C Auditors uncovered evidence that the charity's director had defrauded it of $200,000.
    C Less than half of the charity's income went to programs, the audit showed.
    N The audit criticized the charity for weak record-keeping.
    N Fundraising absorbed 18% of the charity's income.
    N A former employee had accused the charity of fraud, prompting the audit.
    S Auditors saw no sign of fraud at the charity, which put about seven-tenths of its income into programs.
