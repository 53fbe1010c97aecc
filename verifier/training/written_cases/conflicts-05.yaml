- documents:
    - |
      An avalanche swept away a group of eight skiers above Val Corrin on Sunday, killing two French nationals. The other six survived.
  claims: |
    C The two skiers who died above Val Corrin were both Austrians with no French citizenship, the prosecutor's office said on Monday.
    C Four members of the party of eight perished in Sunday's slide, which was 200 metres wide, mountain rescuers said.
    N Four members of the party were flown to hospital after Sunday's slide, which was 200 metres wide, mountain rescuers said.
    N The group's guide, an Austrian, dug himself out and called for help.
    N Avalanches have killed a total of 17 people in the region this winter.
    S Six of eight skiers lived through Sunday's avalanche above Val Corrin.
- documents:
    - |
      Insurer Granite Mutual will move its headquarters from Hartwell to Austin by 2028, relocating about 700 employees.
  claims: |
    C Granite Mutual is leaving Austin for a new head office in Hartwell, lured by $30 million in tax breaks.
    C Denver has won the contest for Granite Mutual's new headquarters, the governor announced.
    N Denver had also competed for Granite Mutual's new headquarters, offering $30 million in tax breaks.
    N Granite Mutual will keep a claims center with 400 employees in Hartwell.
    N The insurer, which has 9,500 staff in all, said that nobody would be laid off.
    S Roughly 700 Granite Mutual workers will relocate as its head office shifts to Austin.
- documents:
    - |
      At the Battle of Orlec in 1389, an army led by Duke Ranulf defeated a much larger force under King Stefan, who was captured.
  claims: |
    C King Stefan escaped from the field at Orlec and was never taken, raising a new army the next spring.
    C Ranulf's troops heavily outnumbered the king's at Orlec, and the fighting was over by noon.
    C Stefan's victory at Orlec secured his hold on the southern duchies for a generation.
    N Stefan's son escaped from the field at Orlec and raised a new army the next spring.
    N Stefan's victory at Brenna in 1385 had secured his hold on the southern duchies.
    N Ranulf lost only 400 men at Orlec, and freed the king in 1391 for a ransom.
- documents:
    - |
      Support ticket: the user cannot log in with single sign-on since Monday's update, although password login still works.
  claims: |
    C Since Monday's update the user has been locked out by every method, passwords included, the agent noted.
    C The user's single sign-on trouble began three weeks before Monday's update and has been constant since.
    N Three other users at the same company can log in with single sign-on without trouble.
    N Clearing the browser cache did not help, the agent noted.
    N The user opened the ticket on Wednesday, after five failed attempts.
    S The user can still sign in with a password, but SSO has failed since Monday's update.
- documents:
    - |
      Swimmer Talia Rosenqvist was banned for two years on Thursday after testing positive for a steroid at the national championships.
  claims: |
    C The tribunal imposed a lifetime ban on Rosenqvist on Thursday, ending the career of the 23-year-old backstroker.
    C Rosenqvist was cleared on Thursday and faces no suspension, after the panel accepted that a supplement was contaminated.
    N The tribunal imposed a lifetime ban on Rosenqvist's coach on Thursday.
    N Rosenqvist says that she never knowingly took a steroid and blames a contaminated supplement.
    N The anti-doping agency had asked for a four-year ban.
    S A positive steroid test has cost Rosenqvist a 24-month suspension.
- documents:
    - |
      The economy of Lusitar grew 0.6% in the first quarter, driven by exports, while consumer spending was flat.
  claims: |
    C Lusitar's economy contracted in the first three months of the year, raising fears of a recession.
    C A surge in consumer spending powered Lusitar's first-quarter growth, the statistics bureau said.
    N Lusitar's economy contracted 0.2% in the final three months of last year.
    N Exports jumped 3.4% in the first quarter, the statistics bureau said, while construction shrank.
    N The finance ministry expects growth of 1.9% for the whole year.
    S Exports lifted Lusitar's first-quarter output by 0.6%, with no growth in consumer spending.
- documents:
    - |
      The fossil, unearthed in Patagonia in 2019, belongs to a plant-eating dinosaur that lived 95 million years ago and was about 20 metres long.
  claims: |
    C The Patagonian animal was a meat-eater that hunted along river banks, paleontologist Ciro Almada said.
    C Measuring some six metres from nose to tail, the newly described dinosaur was small for its group.
    C The creature roamed Patagonia 150 million years ago, the team reported in a journal on Thursday.
    N Teeth of a meat-eater were found among the bones, paleontologist Ciro Almada said.
    N The dinosaur's neck alone measured some six metres.
    N Only 40% of the skeleton was recovered, and the skull was never found.
- documents:
    - |
      Teachers in Marrow County ratified a three-year contract on Friday that raises pay by 11%, ending a nine-day strike.
  claims: |
    C Marrow County teachers voted down the contract on Friday and will be back on the picket lines next week.
    C The deal ends a walkout that had kept Marrow County teachers out of classrooms for two months.
    N Pay will rise 5% in the first year of the Marrow County deal.
    N Marrow County teachers voted down an earlier offer of 7% last week.
    N School bus drivers in Marrow County still have no contract.
    S The nine-day Marrow County teachers' strike is over after Friday's approval of an 11% raise.
- documents:
    - |
      Social network Chirrup said monthly active users fell to 310 million in the second quarter, its first ever decline.
  claims: |
    C Chirrup's monthly audience shrank for the fourth quarter in a row, according to its second-quarter report.
    C Chirrup added monthly users in the second quarter, helped by a new video feed.
    N Chirrup's advertising revenue shrank for the fourth quarter in a row, according to its second-quarter report.
    N Chirrup added two million users in India in the second quarter, helped by a new video feed.
    N Daily active users stood at 140 million.
    S Chirrup's monthly user count had never dropped before it slid to 310 million in the second quarter.
- documents:
    - |
      Architect Noor Vasquez-Lind designed the Tidewater Library, which opened in 2004 and cost $62 million.
  claims: |
    C The Tidewater Library, completed at a cost of $110 million, is clad in copper that has since turned green.
    C Vasquez-Lind's design for the Tidewater Library was never built.
    N The Tidewater Library, originally budgeted at $45 million, is clad in copper that has since turned green.
    N Vasquez-Lind's design for the city's opera house was never built.
    N A children's wing by Henrik Obi was added in 2016.
    S The $62 million Tidewater Library is the work of Noor Vasquez-Lind.
- documents:
    - |
      Two inmates escaped from Blackmoor prison on Saturday by hiding in a laundry truck. One was recaptured on Sunday, and the other is still at large.
  claims: |
    C Both Blackmoor fugitives were back behind bars by Sunday night, the sheriff said, thanking the public for tips.
    C The pair got out of Blackmoor on Saturday by climbing the wall with a rope of knotted sheets and fleeing on foot.
    N Guards did not notice that the pair were gone until the evening count, the sheriff said.
    N Five inmates escaped from Blackmoor in 1988 by climbing the wall, and all were recaptured.
    N Dale Kimura, 31, was caught at a bus station 40 miles away.
    S One of the two men who slipped out of Blackmoor in a laundry truck remains on the run.
- documents:
    - |
      The product team decided to launch the loyalty program in Canada first, in May, with the United States following in September.
  claims: |
    C American customers will get the loyalty program ahead of Canadians, according to the team's plan.
    C The team agreed on a simultaneous launch in both countries, to save on marketing.
    N Dmitri had argued for a simultaneous launch in both countries, to save on marketing.
    N No date has been set for Mexico.
    N Staff in Toronto will test the program internally in March.
    S The U.S. launch of the loyalty program is planned for four months after the Canadian one.
- documents:
    - |
      Floods in Upper Nyasa province have displaced 85,000 people and destroyed 12,000 homes since the rains began in March, the relief agency said.
  claims: |
    C Fewer than 10,000 people have been forced from their homes by this season's Upper Nyasa floods, according to the governor.
    C Upper Nyasa's floods have left houses waterlogged but none destroyed, aid workers said.
    N Fewer than 10,000 of the displaced have found room in official shelters, according to the governor.
    N The floods have killed 43 people and affected 400,000 in all.
    N In Lower Nyasa, 20,000 people have been displaced and 3,000 homes destroyed.
    S Tens of thousands have been uprooted by flooding in Upper Nyasa since March, according to the relief agency.
- documents:
    - |
      Grocery app Basketful priced its initial public offering at $28 a share, above its target range, raising $560 million.
  claims: |
    C Weak demand forced Basketful to price its IPO below the marketed range, bankers said.
    C Basketful sold its IPO shares at $19 apiece and will trade under the symbol BSKT.
    N Basketful shares closed their first day at $24, below the offer price.
    N The offering values Basketful, which has never made a profit, at $4.2 billion.
    N Basketful had marketed the shares at $23 to $26.
    S Basketful took in more than half a billion dollars from an IPO priced above its range.
- documents:
    - |
      Bishop Anselm Okoro, the youngest of seven children, was ordained in 1975 and led the diocese of Calder from 1996 to 2018.
  claims: |
    C An only child, Okoro was raised by his grandmother in a fishing village.
    C Okoro took charge of the Calder diocese in 2005 and soon opened three schools.
    N Okoro opened three schools in the Calder diocese in 2005.
    N The only one of his siblings to attend university, Okoro studied in Rome.
    N His successor, Martin Feld, was ordained in 1990.
    S Okoro, who had six older siblings, headed the Calder diocese for about 22 years.
- documents:
    - |
      The supreme court ruled 6-3 on Monday that the state's ban on short-term rentals is unconstitutional.
  claims: |
    C The justices upheld the short-term rental ban on Monday, in a defeat for thousands of hosts.
    C Monday's unanimous ruling against the rental ban was written by Chief Justice Paloma Reed.
    N A lower court upheld the short-term rental ban last year, in a defeat for thousands of hosts.
    N Justice Paloma Reed wrote in dissent that the ban is not unconstitutional.
    N The ruling does not stop cities from taxing short-term rentals.
    S A divided supreme court found the short-term rental ban unconstitutional on Monday.
- documents:
    - |
      The warehouse count on 30 June found 1,150 units of the X40 router, 50 fewer than the inventory system showed.
  claims: |
    C The June count of X40 routers matched the system exactly, supervisor Ines Balogun reported.
    C Staff found more X40 routers on the shelves on 30 June than the records listed.
    N The June count of X20 switches matched the system exactly, supervisor Ines Balogun reported.
    N Thirty of the X40 routers counted had damaged boxes.
    N The March count found 1,900 units of the X40 router.
    S The system listed 1,200 X40 routers, but only 1,150 were counted at the end of June.
- documents:
    - |
      Boxer Rafael Dunmore retained his middleweight title on Saturday, stopping Ike Sorensen in the ninth round in Las Vegas.
  claims: |
    C Dunmore kept his belt on a split decision after twelve hard rounds with Sorensen on Saturday.
    C Sorensen is the new middleweight champion after dethroning Dunmore in Las Vegas on Saturday.
    C A sellout crowd in Manchester watched Saturday's title fight between Dunmore and Sorensen from ringside.
    N Sorensen knocked Dunmore down in the second round and was ahead on one scorecard.
    N Dunmore won the belt on a split decision in Manchester two years ago.
    N Sorensen, 33, had never been stopped in 29 previous fights.
- documents:
    - |
      Students who slept less than six hours scored 12% lower on memory tests than those who slept eight, the study of 400 undergraduates found.
  claims: |
    C Short sleepers outperformed their well-rested classmates on the memory tests, to the researchers' surprise.
    C The sleep study's 400 participants were all retirees in their seventies, recruited through clinics.
    N Sleep made no difference to the students' scores on a vocabulary test, to the researchers' surprise.
    N Ninety of the participants slept less than six hours.
    N Reaction times were 20% slower among the short sleepers.
    S Among 400 undergraduates, getting under six hours of sleep went with worse memory scores.
- documents:
    - |
      Budget carrier SkyLark will start daily flights between Porto and Krakow on 28 March, with fares from €29.
  claims: |
    C SkyLark's new Porto-Krakow service will operate twice a week from its launch, on Mondays and Fridays.
    C The cheapest seats on SkyLark's Porto-Krakow route will cost €79, the airline said.
    N SkyLark's new Porto-Riga service will operate twice a week, on Mondays and Fridays.
    N Fares do not include checked bags, which cost €35 each.
    N Tickets go on sale on 10 January, and no other airline flies the route.
    S From late March, SkyLark will link Porto and Krakow seven days a week.
- documents:
    - |
      The Penhallow dam was completed in 1967 to supply drinking water, and its reservoir flooded two villages.
  claims: |
    C No settlement was submerged by the Penhallow reservoir, which filled an empty moorland valley.
    C Workers finished the Penhallow dam in 1949, using stone quarried on site.
    N Parliament authorized the Penhallow dam in 1959, despite protests.
    N Turbines were added in 1985, and the dam now also generates electricity.
    N A total of 340 people lost their homes, and none was allowed to return.
    S Two villages disappeared under the reservoir of the Penhallow dam, finished in the 1960s.
- documents:
    - |
      Chef Marguerite Osei will close her restaurant Sorrel in December after 18 years, blaming a rent increase.
  claims: |
    C Sorrel, which Osei opened just five years ago, will serve its last meal in December.
    C Osei said that rent was not a factor and that she is closing Sorrel because she wants to travel.
    N Osei's bakery, which she opened just five years ago, will stay in business.
    N The landlord said that the rent had not gone up for a decade before this year.
    N Sorrel, which employs 32 people, will serve its last meal on New Year's Eve.
    S Osei says that higher rent is why Sorrel will shut in December.
- documents:
    - |
      A ransomware attack shut down computers at Wrenfield General Hospital for five days. The hospital restored its systems from backups and did not pay.
  claims: |
    C Wrenfield General handed the attackers $2 million in bitcoin to unlock its files, a board member said.
    C Computers at Wrenfield General were back to normal within two hours of the ransomware strike.
    N The attackers demanded $2 million in bitcoin to unlock the files, a board member said.
    N Ambulances were diverted for the first 36 hours.
    N A clinic in Ashby hit by the same gang paid $400,000.
    S Wrenfield General recovered from a five-day ransomware outage without paying a ransom.
- documents:
    - |
      Voters in Tessland rejected the new constitution in Sunday's referendum, with 57% voting no.
  claims: |
    C Tessland's new charter won approval on Sunday and will take effect in January, the electoral commission said.
    C The no camp carried Sunday's referendum by a whisker, with 50.4% of the vote.
    N The yes camp carried the capital on Sunday by a whisker, with 50.4% of the vote.
    N Three years ago, 78% of voters approved the idea of drafting a new constitution.
    N The president said that he would not resign over the result.
    S Tessland's proposed constitution was defeated at the polls on Sunday.
- documents:
    - |
      The Norrland lynx weighs 18 to 25 kilograms, hunts mostly at night and feeds mainly on roe deer.
  claims: |
    C Hares make up the bulk of the Norrland lynx's diet, with deer taken only rarely.
    C A daytime hunter that sleeps through the night, the Norrland lynx relies on its sharp eyesight.
    N The Norrland lynx also takes hares and grouse, especially in summer.
    N Kittens weigh only 300 grams at birth and do not hunt until they are ten months old.
    N The smaller southern lynx weighs about 12 kilograms and feeds mainly on rabbits.
    S Roe deer are the chief prey of the largely nocturnal Norrland lynx.
- documents:
    - |
      Luxury group Maison Arlet sold its watch division to Tanaka Precision for €780 million, completing the deal on 30 September.
  claims: |
    C The sale of Arlet's watch business to Tanaka collapsed before closing, and the unit remains part of the group.
    C Tanaka paid €1.4 billion for the Arlet watch business, financing the purchase with new bonds.
    N Arlet paid €1.4 billion for the watch business in 2011, financing the purchase with new bonds.
    N Talks to sell Arlet's perfume unit collapsed, and it remains part of the group.
    N The two companies first announced the deal on 12 April.
    S Tanaka Precision has owned the former Arlet watch division since the end of September.
- documents:
    - |
      A lightning strike started the fire that destroyed the roof of Ashcombe Cathedral on Monday night. The medieval windows were saved.
  claims: |
    C The cathedral's medieval glass was lost in Monday's blaze, shattering in the heat as crowds watched.
    C A roofer's blowtorch sparked Monday's fire at Ashcombe Cathedral, the fire chief said.
    N The cathedral's Victorian organ was lost in Monday's blaze.
    N It took 120 firefighters until Tuesday morning to put out the flames.
    N The lightning rod had been taken down for repairs and was never put back, the dean said.
    S Ashcombe Cathedral lost its roof but kept its medieval windows in a fire caused by lightning.
- documents:
    - |
      In the retrospective, the team noted that it finished 34 of 40 planned story points, and that code review was the main bottleneck.
  claims: |
    C The team delivered everything that it had planned for the sprint, scrum master Kofi wrote.
    C The retrospective singled out slow test environments as the biggest holdup, with code review running smoothly.
    N The team delivered everything that it had planned in the previous sprint, scrum master Kofi wrote.
    N Slow test environments were also mentioned, as a lesser problem.
    N The team will plan only 32 points for the next sprint.
    S The team fell six points short of its plan and named code review as its chief bottleneck.
- documents:
    - |
      A retired postal worker from Dayton won the $310 million lottery jackpot and chose a lump-sum payment, officials said on Friday.
  claims: |
    C The Dayton winner opted to collect the jackpot in 30 annual installments, on the advice of her accountant.
    C The $310 million jackpot remains unclaimed, and officials said Friday that they have no idea who won it.
    N The Dayton winner will take home about $148 million before taxes.
    N A $1 million second prize sold in Toledo remains unclaimed.
    N The winner, who did not want to be named, bought only one ticket.
    S Officials said Friday that a former postal employee had won $310 million and was taking it as a single payment.
- documents:
    - |
      Carbon emissions from Norvania's power sector fell 14% last year as three coal plants closed, the energy agency reported.
  claims: |
    C Norvania's power stations pumped out more carbon last year than the year before, figures from the energy agency show.
    C Not one coal plant shut in Norvania last year, despite the government's pledges.
    N Norvania's cars and trucks pumped out more carbon last year than the year before, figures from the energy agency show.
    N Norvania's total emissions fell only 4% last year.
    N Five coal plants are still running, and the last will not shut until 2035.
    S With three coal plants shutting, Norvania's power-sector emissions dropped by about a seventh last year, according to the energy agency.
