- documents:
    - |
      KESTON, June 3 - A fire at a fireworks factory on the outskirts of Keston killed nine workers on Monday, and police have detained the owner.
  claims: |
    C The factory's owner, Mahesh Trent, has evaded police since Monday's blaze and has not been detained, superintendent Alia Noor said.
    C Monday's blaze, which killed nine workers, gutted a fireworks plant in the very center of Keston, opposite the town hall.
    N The factory's manager, Mahesh Trent, has evaded police since Monday's blaze, superintendent Alia Noor said.
    N Six women were among those killed at the Keston plant, which had no valid license.
    N About 45 people were at work when the fire broke out, and 12 were taken to hospital with burns.
    S Police are holding the owner of a Keston fireworks factory where nine workers died in a fire.
- documents:
    - |
      Drugmaker Halcyra will pay $1.1 billion for Nuvexa, a 40-person startup developing a gene therapy for hemophilia.
  claims: |
    C Nuvexa, which employs more than 600 people, will keep its Boston laboratories after the Halcyra takeover.
    C Halcyra is getting Nuvexa for a total of $400 million, a bargain in the view of analyst Piers Adjei.
    N Halcyra, which employs more than 6,000 people, will keep Nuvexa's Boston laboratories after the takeover.
    N Halcyra will pay $400 million of the price up front and the rest next year.
    N Nuvexa has no approved products and has treated only 14 patients.
    S Hemophilia gene therapy developer Nuvexa is being bought by Halcyra for just over $1 billion.
- documents:
    - |
      General Ottokar Reiss seized power in a bloodless coup in 1952 and ruled until he was assassinated in 1961.
  claims: |
    C Reiss died peacefully of old age in 1984, at a villa in Switzerland.
    C Some 2,000 people were killed in the street fighting of the coup that installed Reiss in 1952.
    N The president whom Reiss deposed died peacefully in 1984, at a villa in Switzerland.
    N Some 2,000 people were killed in the purges that Reiss ordered in 1956.
    N Reiss survived an attempt on his life in 1958 and never held an election.
    S Reiss's rule, which began with a coup, ended with his killing about nine years later.
- documents:
    - |
      The customer was charged twice for her March subscription. Billing refunded the duplicate $49 charge on 8 March.
  claims: |
    C Billing found just one March subscription charge on her account and issued no refund.
    C The duplicate March charge, for $94, was returned to her card, agent Femi wrote.
    N Billing found just one April subscription charge on her account and issued no refund.
    N The refund did not show on her statement until 13 March, agent Femi wrote.
    N The same bug double-charged 94 other customers.
    S She got $49 refunded on March 8 after being billed twice.
- documents:
    - |
      The Lakeside Comets won the championship on Sunday, beating the Denholm Foxes 98-94 in the deciding seventh game.
  claims: |
    C The Comets completed a four-game sweep of the Foxes to take the title, their first since 1999.
    C Sunday's decider was a rout, with the Comets finishing 30 points clear of Denholm.
    N The Comets completed a four-game sweep of the Miners in the semifinals.
    N The Foxes won game six 110-91 and led by 12 at halftime on Sunday.
    N Guard Isaiah Novak scored 37 points and did not miss a free throw.
    S A four-point win in game seven gave the Comets the title over the Foxes.
- documents:
    - |
      Coral cover on the Maribel Reef fell from 45% to 28% after last summer's marine heat wave, a government survey found.
  claims: |
    C The Maribel Reef came through last summer's heat with its coral cover intact, government scientists found.
    C Live coral now covers just 5% of the Maribel Reef as a whole, according to the post-heat-wave survey.
    N The deeper Osprey Reef came through last summer's heat with its coral cover intact, government scientists found.
    N In the shallowest lagoon at Maribel, live coral now covers just 5% of the seabed.
    N Fish numbers at Maribel have not yet declined.
    S Maribel's coral cover dropped 17 percentage points following the heat wave.
- documents:
    - |
      Prime Minister Ingeborg Tal survived a no-confidence vote on Tuesday by 176 votes to 171.
  claims: |
    C Tal's government was toppled in Tuesday's no-confidence vote, plunging the country into an early election.
    C Tal sailed through Tuesday's confidence test with a margin of more than 80 votes.
    N Tal's predecessor was toppled in a no-confidence vote three years ago.
    N Eleven members of Tal's own party voted against her, and three did not vote.
    N Tal won a confidence vote in January with a margin of more than 80.
    S Tuesday's bid to oust Tal failed by five votes.
- documents:
    - |
      The Vantor X2 phone has a 6.4-inch screen and 256 GB of storage, and it lacks a headphone jack.
  claims: |
    C Music lovers will be glad that the X2 keeps the headphone jack, on its top edge.
    C The X2's compact 5.4-inch display makes it easy to use with one hand.
    N Music lovers will be glad that the cheaper Vantor A2 keeps the headphone jack.
    N The X2 has 12 GB of memory and no card slot.
    N The X2 Mini's compact 5.4-inch display makes it easy to use with one hand.
    S There is no headphone socket on the 256 GB Vantor X2.
- documents:
    - |
      The novel Winter Tenants, published anonymously in 1847, was written by the governess Harriet Loame.
  claims: |
    C Loame's name appeared in large type on the title page of the first edition of Winter Tenants.
    C Winter Tenants first appeared in print in 1871, in three volumes.
    N Loame's name appeared on the title page of the 1871 edition of Winter Tenants.
    N Early reviewers wrongly attributed Winter Tenants to the clergyman Edwin Marsh.
    N Loame was paid only £50 and never wrote another novel.
    S Harriet Loame, a governess, was the unnamed author of the 1847 novel Winter Tenants.
- documents:
    - |
      The safety committee recorded three workplace injuries in the second quarter, all minor and all in the loading bay.
  claims: |
    C One of the second quarter's recorded injuries was a serious burn in the paint shop.
    C The site got through the second quarter without a single recorded injury, the plant manager said.
    N One of the first quarter's recorded injuries was a serious burn in the paint shop.
    N The committee also recorded 11 near misses in the second quarter.
    N None of the injured workers missed a shift, the plant manager said.
    S Every injury logged in the second quarter was a minor one in the loading bay.
- documents:
    - |
      A boat carrying 74 migrants reached the island of Lampara on Sunday after six days at sea, the coast guard said.
  claims: |
    C The 74 people who landed on Lampara on Sunday had set out only the night before, aid workers said.
    C Sunday's boat, with 74 aboard, sank far offshore and never reached Lampara.
    N The group included 19 children and had run out of water two days earlier, aid workers said.
    N A second boat, with 40 aboard, has not reached Lampara and is feared lost.
    N More than 9,000 migrants have reached Lampara this year.
    S More than 70 migrants arrived on Lampara on Sunday after nearly a week at sea, according to the coast guard.
- documents:
    - |
      Pension fund Nordvik returned 7.3% last year, as gains in stocks outweighed losses on property.
  claims: |
    C Nordvik lost money on its investments overall last year, its annual report shows.
    C Real estate was a money-maker for Nordvik last year, while its shares lost value.
    N Nordvik's property holdings lost 9% last year, its annual report shows.
    N Nordvik's stocks returned 16%, and its bonds 2%.
    N Nordvik trailed its benchmark, which returned 8.1%.
    S Stock gains carried Nordvik to a return of over 7% last year despite property losses.
- documents:
    - |
      Castle Dornach was built in the 13th century, and it withstood sieges in 1415 and 1633 without ever being captured.
  claims: |
    C Swedish troops stormed and took Castle Dornach in 1633, after breaching the east wall.
    C The first stones of Castle Dornach were laid in 1520, on a previously empty crag.
    N Swedish troops stormed and took the town below the castle in 1633.
    N A chapel and an east wing were added to Castle Dornach in 1520.
    N The 1415 siege lasted five months, and the garrison numbered only 60.
    S Dornach, dating from the 1200s, never fell to an attacker.
- documents:
    - |
      The conference will be held in Nairobi from 9 to 11 September, and the deadline for papers is 30 April.
  claims: |
    C Delegates will gather in Accra for this September's conference, at a new convention center by the sea.
    C The five-day conference opens on 9 September with a keynote by Professor Lin Abara.
    N Delegates gathered in Accra for last year's conference, at a new convention center by the sea.
    N Authors will be notified by 15 June, and early registration closes on 31 July.
    N Papers may not exceed eight pages.
    S Papers for September's three-day conference in Nairobi are due at the end of April.
- documents:
    - |
      Actress Lorelei Banks won her libel case against the Daily Beacon on Friday and was awarded £120,000 in damages.
  claims: |
    C The judge dismissed Banks's libel claim on Friday, finding the Beacon's story substantially true.
    C The Beacon must pay Banks £1 million in damages, the High Court ruled on Friday.
    N The judge dismissed Banks's separate privacy claim on Friday.
    N The Beacon also faces legal costs of about £1 million.
    N The newspaper said that it did not agree with the ruling and would not apologize.
    S Banks secured £120,000 in libel damages from the Daily Beacon.
- documents:
    - |
      Children in the tutoring program gained four months of extra progress in math, but showed no improvement in reading.
  claims: |
    C Tutored children made clear gains in reading as well as math, the evaluation found.
    C The tutoring made no difference to math results, evaluator Rosalind Achterberg said.
    N Tutored children made clear gains in attendance as well as math, the evaluation found.
    N The poorest pupils gained six months in math, evaluator Rosalind Achterberg said.
    N The program ran for 12 weeks in 85 schools and cost £180 a child.
    S Tutoring helped with math but not with reading.
- documents:
    - |
      A power cut left 2 million people in Valdoro without electricity for nine hours on Thursday after a substation caught fire.
  claims: |
    C Thursday's Valdoro blackout was over for everyone within 40 minutes, the utility said, apologizing to customers.
    C There was no fire at any substation on Thursday, and the Valdoro outage was traced to a software error.
    N Thursday's substation fire was put out within 40 minutes, the utility said, apologizing to customers.
    N Valdoro's hospitals switched to generators and never lost power to their operating rooms.
    N About 3,000 passengers were trapped in the metro for two hours.
    S Two million people in Valdoro went nine hours without power following a substation fire.
- documents:
    - |
      Sportswear brand Kestra ended its sponsorship of golfer Anders Mbatha on Monday, following his arrest for drunk driving.
  claims: |
    C Kestra said on Monday that it is standing by Mbatha and that his sponsorship will continue.
    C Mbatha, who has never been arrested, lost his Kestra deal on Monday.
    N Watchmaker Orlane said on Monday that it is standing by Mbatha and that his sponsorship will continue.
    N Mbatha, who has never been convicted of a crime, is due in court on 4 May.
    N The Kestra deal was worth $5 million a year and had been due to run until 2030.
    S Kestra dropped Mbatha on Monday after he was arrested for driving drunk.
- documents:
    - |
      The blue-stem orchid flowers once every three years and is pollinated by a single species of moth.
  claims: |
    C Each blue-stem orchid blooms every spring without fail, for about ten days.
    C A wide range of bees and butterflies pollinate the blue-stem orchid.
    N Each blue-stem flower lasts about ten days and has no scent in the daytime.
    N A wide range of bees and butterflies pollinate the related marsh orchid.
    N The orchid takes seven years to flower for the first time.
    S Just one kind of moth pollinates the blue-stem orchid.
- documents:
    - |
      The deployment was rolled back at 16:20 after error rates tripled. Chiara made the call, and service was normal by 16:35.
  claims: |
    C The team left the deployment in place and fixed forward, with no rollback.
    C Error rates held steady after the deployment went out, the dashboard showed.
    C Service did not return to normal until after 19:00, according to the incident log.
    N The deployment went out at 15:55, according to the incident log.
    N Latency held steady after the deployment went out, the dashboard showed.
    N A corrected build was deployed at 19:00 with no rollback needed.
- documents:
    - |
      Farmers drove about 900 tractors into the capital on Monday to protest against a planned cut in diesel subsidies.
  claims: |
    C Monday's convoy into the capital numbered a few dozen tractors in all, police said.
    C The farmers who drove into the capital on Monday were demanding that diesel subsidies be abolished.
    N A few dozen tractors parked outside the finance ministry on Monday, police said.
    N The farmers were also demanding that new pesticide rules be abolished.
    N The finance minister said that he would not withdraw the cut, which saves €450 million.
    S Hundreds of tractors rolled into the capital on Monday in a protest over diesel subsidies.
- documents:
    - |
      Bookseller Quire & Leaf appointed Tomoko Hale as chair, making her the first woman to hold the post in its 140-year history.
  claims: |
    C Hale follows two other women who have chaired Quire & Leaf, most recently Dame Edith Crane.
    C Quire & Leaf, founded just 30 years ago, has picked Tomoko Hale to chair its board.
    N Hale joins two other women on the Quire & Leaf board, including chief executive Edith Crane.
    N Hale, who spent 30 years in publishing, has never worked in a bookshop.
    N Hale succeeds Sir Alun Pryce, who was chair for nine years.
    S No woman had chaired Quire & Leaf before Tomoko Hale.
- documents:
    - |
      The 1924 Harbin-to-Lyon expedition set out with five cars, of which two finished the 11,000-kilometre journey.
  claims: |
    C All five of the expedition's cars rolled into Lyon, where a crowd of thousands was waiting.
    C The 1924 expedition drove eastward from its start in Lyon to its finish in Harbin.
    N All fourteen of the expedition's members reached Lyon, where a crowd of thousands was waiting.
    N One car was abandoned in the desert after only 900 kilometres.
    N The journey took 97 days.
    S Three of the five cars failed to complete the 1924 drive to Lyon.
- documents:
    - |
      Waiting lists for hip replacements in the region have grown to 14,200 patients, and the average wait is now 41 weeks.
  claims: |
    C The region's hip replacement queue has been getting shorter and now stands at 8,000, the health board said.
    C Patients in the region now wait about three months on average for a new hip.
    N The region's cataract queue has been getting shorter and now stands at 8,000, the health board said.
    N Some 900 patients have waited more than two years for a new hip.
    N The official target is a wait of no more than 18 weeks.
    S More than 14,000 people in the region are waiting for a hip replacement.
- documents:
    - |
      Crypto exchange Bitharbor froze withdrawals on Wednesday after hackers stole tokens worth $230 million.
  claims: |
    C Bitharbor customers were able to withdraw funds as usual throughout Wednesday and afterwards, despite the hack.
    C The thieves' entire haul from Bitharbor was worth about $23 million, according to blockchain analysts.
    N Bitharbor customers were able to trade as usual throughout Wednesday, despite the hack.
    N About $23 million of the haul has been traced and frozen, according to blockchain analysts.
    N Bitharbor, which holds $4 billion in assets, said that no customer would lose money.
    S A $230 million theft was followed by a halt to withdrawals at Bitharbor on Wednesday.
- documents:
    - |
      The parish council declined to fund a new playground this year, but agreed to spend £4,000 repairing the existing swings.
  claims: |
    C Councillors approved money for a brand-new playground this year, to applause from parents.
    C The swings will be left as they are, the council having refused to pay for repairs.
    N A new playground would have cost £65,000, the clerk told councillors.
    N Councillors approved money for a brand-new bus shelter this year.
    N The slide will be left as it is, since it passed inspection.
    S The council will pay £4,000 to fix the swings but will not finance a new playground this year.
- documents:
    - |
      Astronaut Yara Lindqvist returned to Earth on Saturday after 204 days on the space station, splashing down off Florida.
  claims: |
    C Lindqvist's capsule thumped down on the dry steppe of Kazakhstan on Saturday, and she was carried out smiling.
    C Saturday's return ended a stay of more than a year aboard the station for Lindqvist.
    N Lindqvist has now spent more than a year in space over three missions.
    N Lindqvist's first mission ended on the steppe of Kazakhstan in 2019.
    N The return had been planned for Thursday but was delayed by high winds.
    S Lindqvist came down in the sea off Florida on Saturday after nearly seven months on the station.
- documents:
    - |
      Tax revenue came in at 48 billion crowns in the first half, 3 billion above the finance ministry's forecast.
  claims: |
    C First-half tax receipts fell short of what the finance ministry had projected, leaving a hole in the budget.
    C The treasury collected 62 billion crowns in taxes between January and June, its data show.
    N First-half fuel duty receipts fell short of what the finance ministry had projected.
    N The government spent 62 billion crowns between January and June, treasury data show.
    N Income tax brought in 21 billion crowns in the first half.
    S The ministry had forecast first-half tax revenue of 45 billion crowns.
- documents:
    - |
      The opera La Sirena Muta, in three acts, was a failure at its Naples premiere in 1856 and closed after two performances.
  claims: |
    C La Sirena Muta was a triumph from its first night in Naples and ran there for the whole season.
    C The one-act La Sirena Muta, as first staged in 1856, lasted barely fifty minutes.
    N La Sirena Muta was a triumph when it was revived in Milan in 1872, and ran for the whole season.
    N The last act of La Sirena Muta lasts barely twenty minutes.
    N The composer, who blamed the tenor, never returned to Naples.
    S The three-act opera flopped in Naples in 1856, lasting just two performances.
- documents:
    - |
      Firefighters rescued a family of four from the roof of their car on Sunday after the Wend River burst its banks at Colley Ford.
  claims: |
    C The family at Colley Ford swam to safety unaided before any firefighters arrived on Sunday.
    C Crews plucked the family of seven from the top of their car at Colley Ford, using an inflatable boat.
    N The family's dog swam to safety unaided before any firefighters arrived.
    N Crews made seven other rescues across the county on Sunday, using inflatable boats.
    N The two children, aged five and nine, were cold but not hurt.
    S Four members of a family were saved from atop their car when the Wend flooded on Sunday.
