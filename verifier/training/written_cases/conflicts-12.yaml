- documents:
    - |
      Cholera has killed 58 people and infected about 2,300 in the Lomba region since October, the health ministry said on Monday.
  claims: |
    C Lomba's cholera outbreak has claimed more than 400 lives since October, aid group Medica Nova said on Monday, appealing for vaccines.
    C Only a few dozen people have caught cholera in Lomba since October, regional governor Isaac Mwale said.
    N Cholera has claimed more than 400 lives across the country since October, aid group Medica Nova said on Monday, appealing for vaccines.
    N Only a few dozen new cases were reported in Lomba last week, regional governor Isaac Mwale said.
    N More than 50 people have died in Lomba, where most villages have no piped water.
    S The health ministry counts 58 cholera deaths among roughly 2,300 cases in Lomba since October.
- documents:
    - |
      Software firm Paravel raised its quarterly dividend to 42 cents a share and announced a $2 billion stock buyback.
  claims: |
    C Paravel trimmed its quarterly payout to 42 cents, saying that it needs cash for data centers.
    C The new repurchase program that Paravel unveiled alongside the dividend is worth $500 million.
    N Paravel trimmed its capital spending plan, saying that it has enough data centers.
    N Paravel bought back $500 million of stock last year.
    N The dividend, previously 36 cents, is payable on 15 March.
    S Paravel is lifting its dividend and plans to repurchase $2 billion of shares.
- documents:
    - |
      Physician Leopoldine Haas opened the city's first children's clinic in 1893 and ran it for thirty years. She never married.
  claims: |
    C Haas ran the clinic with her husband, a pharmacist whom she had married in 1890.
    C Haas gave up the clinic for good after just four years and moved to Zurich.
    N Haas ran the clinic with the help of her brother, a pharmacist.
    N Haas studied for four years in Zurich, because no university at home would admit women.
    N The clinic had only eight beds at first, and 120 by 1920.
    S Haas, who stayed single, led the city's first children's clinic for three decades.
- documents:
    - |
      The VPN outage on Tuesday affected only remote staff in Asia and was resolved by restarting the Singapore gateway.
  claims: |
    C Remote workers across Europe also lost VPN access in Tuesday's outage, the help desk said.
    C Restarting the Singapore gateway did nothing on Tuesday, and the VPN came back only when the hardware was replaced.
    N About 260 remote workers lost VPN access in Tuesday's outage, the help desk said.
    N The Singapore gateway's hardware will be replaced next quarter.
    N Remote workers across Europe lost email access for an hour on Friday.
    S A restart of the Singapore gateway ended Tuesday's VPN outage for remote staff in Asia.
- documents:
    - |
      Portavia and Elland drew 2-2 in Tuesday's World Cup qualifier, after Elland's captain Marek Oduya was sent off in the 60th minute.
  claims: |
    C Ten-man Elland snatched a 3-2 win over Portavia on Tuesday with a header in stoppage time.
    C Oduya played the full 90 minutes against Portavia on Tuesday and was not shown a card.
    C Tuesday's qualifier between Portavia and Elland finished goalless in driving rain.
    N Ten-man Elland snatched an equalizer against Portavia on Tuesday with a header in stoppage time.
    N The first half of Tuesday's qualifier finished goalless in driving rain.
    N Elland beat Portavia 3-2 in the reverse fixture in March.
- documents:
    - |
      Bees exposed to the pesticide made 40% fewer foraging trips, although their survival was unaffected, the two-year field study found.
  claims: |
    C Exposed bees died at three times the rate of the others in the field study, entomologist Ruta Kalnins said.
    C The pesticide made bees forage more often, the field study found.
    N Exposed bees got lost at three times the rate of the others in the field study, entomologist Ruta Kalnins said.
    N The manufacturer said that the doses were not realistic and that its product does not harm bees.
    N Exposed colonies stored 25% less honey.
    S In the field study, the pesticide cut bees' foraging without making them more likely to die.
- documents:
    - |
      The Senate confirmed Hollis Abernathy as defense secretary on Thursday by a vote of 68 to 30.
  claims: |
    C Abernathy squeaked through on Thursday, with the vice president breaking a 50-50 tie on his confirmation.
    C Senators rejected Abernathy's nomination on Thursday, a rare rebuke to the president.
    N Abernathy squeaked through the armed services committee last week, 14 to 13.
    N Senators rejected the president's nominee for labor secretary on Thursday.
    N Two senators did not vote, and Abernathy will be sworn in on Friday.
    S More than two-thirds of voting senators backed Abernathy for defense secretary.
- documents:
    - |
      Bicycle maker Velora is recalling its City 3 e-bike because the battery can overheat. Owners will get a free replacement battery.
  claims: |
    C City 3 owners will have to pay $150 for the new battery under the recall, Velora said.
    C The City 3 recall concerns a cracked fork and has nothing to do with the battery.
    N City 3 owners will also get a $150 voucher under the recall, Velora said.
    N Velora recalled its Trail 2 last year over a cracked fork.
    N Velora knows of 11 fires among the 27,000 bikes sold, but of no injuries.
    S Velora will swap the City 3's overheating-prone battery at no charge.
- documents:
    - |
      The town was named after its founder, Abel Crandall, and became the county seat in 1874 when the railroad arrived.
  claims: |
    C The town takes its name from a nearby creek and not from any person.
    C The railroad first reached the town in 1902, bringing a boom in cattle shipping.
    N The county takes its name from a nearby creek.
    N A second railroad reached the town in 1902, bringing a boom in cattle shipping.
    N Crandall, who settled there in 1859, did not live to see the railroad.
    S Named for founder Abel Crandall, the town was made county seat in the 1870s.
- documents:
    - |
      The design review approved the blue logo and rejected the green one. Ximena will deliver final files by 22 May.
  claims: |
    C Reviewers settled on the green logo, which tested better with younger customers.
    C The final logo files are not due from Ximena until the end of July.
    N The green logo had tested better with younger customers.
    N The brand guidelines are not due from Tariq until the end of July.
    N Reviewers did not reach a decision on the typeface.
    S The blue logo won out at the review, and Ximena owes the final files by May 22.
- documents:
    - |
      Security forces killed the militant commander Abu Rasheed Tal in a raid near the border on Sunday, the interior ministry said, and two soldiers were wounded.
  claims: |
    C Tal was captured alive in Sunday's raid and is being questioned in the capital, a senior official said.
    C The troops who carried out Sunday's border raid all returned without a scratch.
    N Tal's deputy was captured alive in Sunday's raid and is being questioned in the capital, a senior official said.
    N Five other militants died in the two-hour gun battle, and no civilians were hurt.
    N Tal had escaped a raid in 2023 and carried a $2 million bounty.
    S According to the interior ministry, Sunday's raid left Tal dead and two soldiers injured.
- documents:
    - |
      Tourist arrivals in Solmera rose 18% to 6.2 million last year, with Germany the largest source of visitors.
  claims: |
    C Britain sent more tourists to Solmera than any other country last year, the tourism board said.
    C Solmera welcomed 9 million tourists last year, and hoteliers are struggling to find staff.
    N British tourists spent more in Solmera than those of any other country last year, the tourism board said.
    N Solmera hopes to welcome 9 million tourists a year by 2030.
    N Arrivals from Russia fell 40% last year.
    S Germans were the biggest group among Solmera's more than six million tourists last year.
- documents:
    - |
      The Hadrin Codex is written on parchment, has 212 leaves and has been held by the Royal Library since 1785.
  claims: |
    C The Hadrin Codex remained in private hands until the Royal Library first acquired it in 1954.
    C The codex's 212 leaves are all of papyrus, which has grown very brittle.
    N The Hadrin Codex was rebound by the Royal Library in 1954.
    N Only 31 of the leaves are illustrated.
    N The codex was in private hands for two centuries before the library acquired it.
    S The Royal Library has had the parchment Hadrin Codex since the late eighteenth century.
- documents:
    - |
      The insurance claim for the burst pipe was approved for $8,200, minus a $500 deductible, and payment was sent on 4 April.
  claims: |
    C The insurer denied the burst pipe claim in full, citing poor maintenance.
    C The deductible applied to the burst pipe claim was $2,000, adjuster Colin Abe wrote.
    N The insurer denied a separate claim for mold, citing poor maintenance.
    N The plumber's bill alone was $2,000, adjuster Colin Abe wrote.
    N The homeowner had asked for $11,400 and did not receive the check until 10 April.
    S After the deductible, the approved burst pipe claim came to $7,700.
- documents:
    - |
      Pianist Ludmila Okoye, 19, won first prize at the Brandt Competition on Saturday, playing Rachmaninoff's Third Concerto in the final.
  claims: |
    C Okoye had to be content with second prize at the Brandt on Saturday, behind Korea's Min-jun Seo.
    C The 27-year-old Okoye drew a ten-minute ovation in Saturday's Brandt final.
    N Korea's Min-jun Seo, 27, had to be content with second prize at the Brandt on Saturday.
    N Okoye played Mozart in the semifinal.
    N Okoye, who had never entered a major competition before, receives €50,000.
    S A teenage pianist, Ludmila Okoye, took the top prize at the Brandt Competition.
- documents:
    - |
      The government lifted the nightly curfew in Makara on Friday, ten days after riots, but troops will stay on the streets.
  claims: |
    C Makara's curfew was extended on Friday for another month, the interior minister said on state television.
    C All soldiers are being pulled off Makara's streets with immediate effect as the curfew ends.
    N The curfew in the northern city of Tessit was extended on Friday for another month, the interior minister said.
    N The curfew had run from 8 p.m. to 5 a.m.
    N Makara's schools will not reopen until Monday.
    S Soldiers will remain in Makara's streets although the curfew ended on Friday.
- documents:
    - |
      Subscriptions made up 64% of Inkwell Software's revenue last year, overtaking license sales for the first time.
  claims: |
    C Licenses still brought in more than subscriptions at Inkwell last year, though the gap narrowed.
    C Subscriptions have outsold licenses at Inkwell every year for the past decade.
    N Licenses still brought in more than subscriptions at Inkwell's Japanese unit last year.
    N Subscription revenue at Inkwell grew 41% last year, to $320 million.
    N Inkwell will not sell licenses at all after 2028.
    S Nearly two-thirds of Inkwell's revenue came from subscriptions last year.
- documents:
    - |
      The giant tortoise Old Barnaby, thought to be about 170 years old, died at the Port Ellery botanical garden on Wednesday.
  claims: |
    C Old Barnaby is alive and eating well, Port Ellery's keepers said on Thursday, dismissing rumors.
    C Barnaby, believed to have been around 90, was a favorite of Port Ellery's schoolchildren.
    N Barnaby's companion Mabel is alive and eating well, Port Ellery's keepers said on Thursday.
    N Barnaby had lived at the garden for around 90 years and was a favorite of schoolchildren.
    N The tortoise, who weighed 210 kilograms, never fathered any young.
    S Port Ellery's botanical garden lost its giant tortoise, Old Barnaby, on Wednesday.
- documents:
    - |
      Lab results showed that the patient's cholesterol had dropped to 182 mg/dL, so Dr. Ferrante kept her statin dose at 20 mg.
  claims: |
    C Dr. Ferrante doubled her statin dose after seeing the latest results.
    C Her cholesterol had gone up since the previous test, the lab report showed.
    N Dr. Ferrante doubled her vitamin D dose after seeing the latest results.
    N Her blood sugar had gone up since the previous test, the lab report showed.
    N Her cholesterol was 240 mg/dL in January, and she reports no side effects.
    S With her cholesterol down to 182, her statin dose was left unchanged.
- documents:
    - |
      Construction of the Northlink metro is two years behind schedule and will now cost €5.6 billion, the state auditor said.
  claims: |
    C Northlink is running ahead of schedule, according to the auditor's report released on Tuesday.
    C The auditor now puts the full bill for Northlink at €9 billion.
    N The Southlink tram is running ahead of schedule, according to the auditor's report released on Tuesday.
    N Northlink was originally budgeted at €3.9 billion.
    N Only four of Northlink's eleven stations have been dug.
    S The state auditor says that Northlink is two years late, with a price tag of €5.6 billion.
- documents:
    - |
      The Vell dynasty ruled for 214 years until its last emperor, a child of eight, was deposed by his uncle in 1402.
  claims: |
    C The last Vell emperor was an old man of seventy when he lost the throne.
    C Vell rule lasted barely half a century from beginning to end.
    N The first Vell emperor was an old man of seventy when he died.
    N The uncle's own rule lasted barely five years.
    N The deposed boy was not killed and lived in a monastery until 1460.
    S After more than two centuries, Vell rule ended in 1402 with the removal of a child emperor.
- documents:
    - |
      Marketing's email campaign went to 80,000 subscribers on Tuesday and had an open rate of 31%, the best this year.
  claims: |
    C Tuesday's email was opened by only one recipient in ten, Jolene reported.
    C Tuesday's open rate trailed that of this year's February campaign.
    N Only one recipient in twenty clicked a link in Tuesday's email, Jolene reported.
    N Tuesday's campaign brought in less revenue than this year's February campaign.
    N Some 240 people unsubscribed after Tuesday's email.
    S No campaign this year has had a higher open rate than Tuesday's.
- documents:
    - |
      Climbers Ana Lisec and Tom Whitaker were airlifted from the north face of Mount Sorrel on Monday after two nights stranded in a storm.
  claims: |
    C Lisec and Whitaker made their own way down Sorrel on foot on Monday, with no help from aircraft.
    C The pair had been stuck on Sorrel for nine days when help came, rescue chief Urs Amrein said.
    N A third climber made his own way down Sorrel on foot on Saturday and raised the alarm.
    N The helicopter could not fly on Sunday because of 100 km/h winds, rescue chief Urs Amrein said.
    N Whitaker has frostbite in three fingers, while Lisec was not hurt.
    S Two storm-bound climbers were flown off Mount Sorrel on Monday.
- documents:
    - |
      Steelmaker Ferrovia rejected a takeover offer of €31 a share from Kanto Metals on Friday, calling it too low.
  claims: |
    C Ferrovia's board embraced Kanto's €31 bid on Friday and urged shareholders to accept.
    C The Kanto proposal that Ferrovia spurned on Friday was worth €45 a share.
    N Ferrovia's second-largest shareholder embraced Kanto's bid on Friday and urged the board to negotiate.
    N Analysts think that Ferrovia's board would want at least €45 a share.
    N Kanto said that it would not raise its offer, which values Ferrovia at €6 billion.
    S Ferrovia turned down Kanto's bid on Friday as inadequate.
- documents:
    - |
      The lighthouse at Gannet Head was automated in 1989, and its beam can be seen for 24 nautical miles.
  claims: |
    C Gannet Head has never been automated, and keepers still tend the lamp by hand each night.
    C The light at Gannet Head carries no farther than eight nautical miles even on the clearest night.
    N The foghorn at Gannet Head carries no farther than three nautical miles.
    N Gannet Head was first lit in 1838 and converted to electricity in 1956.
    N The last keeper did not leave the headland until 1991.
    S Gannet Head's light, automatic since the late 1980s, has a range of 24 nautical miles.
- documents:
    - |
      The union's members voted 82% in favor of strike action at Aerolux, though no strike dates have been set.
  claims: |
    C Aerolux staff voted against striking, in a setback for union leaders.
    C The union has fixed the Aerolux walkout for 20 to 23 December, at the peak of holiday travel.
    N Aerolux pilots, who belong to another union, voted against striking.
    N Talks with Aerolux are fixed for 20 December.
    N Turnout in the ballot was 67%.
    S More than four in five voted for a strike at Aerolux, but its timing is undecided.
- documents:
    - |
      The meteorite that fell through a roof in Dunlow in March weighs 1.3 kilograms and is about 4.5 billion years old.
  claims: |
    C The Dunlow space rock tips the scales at 40 kilograms and took two people to lift.
    C The Dunlow meteorite came down in an open field in August, missing every building.
    N The Dunlow meteoroid weighed about 40 kilograms before it broke up in the atmosphere.
    N A smaller fragment was found in an open field in August.
    N Nobody was home when the rock came through the roof.
    S A meteorite of nearly three pounds crashed through a Dunlow roof in March.
- documents:
    - |
      School meals will be free for all primary pupils in Carrick from September, at a cost of £14 million a year.
  claims: |
    C Only primary pupils from low-income homes will qualify for Carrick's free meals from September.
    C Carrick's free primary meals will cost £40 million annually, council leader Shona Iqbal said.
    N In Carrick's secondary schools, only pupils from low-income homes will qualify for free meals.
    N Upgrading school kitchens will cost a further £4 million, council leader Shona Iqbal said.
    N Families will save about £450 a year for each child.
    S From September no Carrick primary pupil will pay for school meals.
- documents:
    - |
      Former banker Julian Sato was extradited from Portugal to the United States on Tuesday to face charges over a $400 million Ponzi scheme.
  claims: |
    C Portugal has refused to hand over Sato, who remains in Lisbon and has never been extradited.
    C American authorities sent Sato to Portugal on Tuesday, where he is wanted over the $400 million scheme.
    N Portugal has refused to hand over Sato's business partner, who remains in Lisbon.
    N Sato was arrested in Porto in 2024 and says that he did nothing wrong.
    N Investigators have recovered only $60 million for the 3,000 victims.
    S Portugal handed Sato over to the U.S. on Tuesday in a Ponzi scheme case.
- documents:
    - |
      The community garden has 48 plots, all of them taken, and there are 35 people on the waiting list.
  claims: |
    C Several plots at the community garden are sitting unclaimed, coordinator Bess Nakagawa said.
    C More than 200 people are queuing for a plot at the community garden.
    N Twelve new plots will be added next spring, coordinator Bess Nakagawa said.
    N More than 200 people came to the garden's open day.
    N Plots cost $40 a year and may not be sublet.
    S The community garden has no free plots, and nearly three dozen people are waiting.
