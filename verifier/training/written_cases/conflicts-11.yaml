- documents:
    - |
      Two freight trains collided head-on outside Brenholt at about 4 a.m. on Thursday, injuring both drivers and closing the main line to the coast.
  claims: |
    C A packed commuter service was one of the two trains in Thursday's Brenholt collision, rail spokesman Uwe Lindt said.
    C The Brenholt crash happened at the height of Thursday's evening rush, and the wreckage could be seen from the highway.
    N A packed commuter service was held for three hours because of the Brenholt collision, rail spokesman Uwe Lindt said.
    N Fourteen wagons left the rails at Brenholt, but none was carrying dangerous goods.
    N The line is not expected to reopen before Monday evening.
    S Both drivers were hurt in an early-morning crash between two goods trains near Brenholt.
- documents:
    - |
      Cosmetics group Belle Rive said sales in China fell 11% in the quarter, while sales in North America grew 7%.
  claims: |
    C China was a bright spot for Belle Rive, with quarterly sales there up by double digits, chief executive Maelle Diop said.
    C Belle Rive's North American sales jumped 19% in the quarter on demand for fragrances.
    N India was a bright spot for Belle Rive, with quarterly sales there up by double digits, chief executive Maelle Diop said.
    N Belle Rive's fragrance sales jumped 19% in the quarter.
    N Group sales at Belle Rive slipped 1% to €2.4 billion.
    S Belle Rive's quarterly sales rose in North America and dropped in China.
- documents:
    - |
      Aviator Constance Mbeki disappeared over the Tasman Sea in November 1934, and neither she nor her aircraft was ever found.
  claims: |
    C Fishermen recovered Mbeki's body a week after her last flight, and she was buried in Sydney.
    C Mbeki vanished in 1941 while ferrying a bomber across the Atlantic.
    N Ships and planes searched for Mbeki for a week, and a memorial was later built in Sydney.
    N Mbeki had flown solo across the Indian Ocean in 1932.
    N Wreckage found in 1961 turned out to be from another aircraft.
    S Mbeki and her plane have been missing since a 1934 flight over the Tasman Sea.
- documents:
    - |
      Ticket 918 was downgraded from critical to medium after Ayumi found a workaround, and it is now assigned to the platform team.
  claims: |
    C Ticket 918 is still rated critical, since there is no known workaround.
    C The mobile team, not platform, is the current owner of ticket 918.
    N Ticket 922 is still rated critical, since there is no known workaround.
    N The mobile team opened ticket 918 on 6 February.
    N The platform team does not expect a permanent fix before the next sprint.
    S Ayumi's discovery of a workaround was followed by a cut in ticket 918's priority to medium.
- documents:
    - |
      Golfer Sun-hee Marlow won the Coastal Classic by three strokes on Sunday, closing with a 66 for her first professional title.
  claims: |
    C Marlow needed a playoff to win the Coastal Classic, holing a 20-foot putt on the second extra hole.
    C Sunday's victory was the sixth of Marlow's professional career and lifts her to ninth in the rankings.
    C Marlow stumbled to a final-round 74 on Sunday but hung on for the trophy.
    N Overnight leader Petra Ng stumbled to a final-round 74 on Sunday.
    N Marlow lost a playoff at the Coastal Classic last year.
    N Marlow, who won six titles as an amateur, began the day two strokes behind.
- documents:
    - |
      Ice cores show that the eruption took place in 1257 and cooled the Northern Hemisphere by about 0.7 degrees Celsius for two years.
  claims: |
    C The eruption warmed the Northern Hemisphere over the following two years, according to the ice record.
    C Glaciologist Noa Terpstra said the cores pin the eruption to the year 1452.
    N Glaciologist Noa Terpstra said the cores also record a smaller eruption in 1452.
    N In parts of Europe, summer temperatures dropped by as much as 2 degrees.
    N The volcano responsible was not identified until 2013.
    S The thirteenth-century eruption lowered northern temperatures by less than one degree Celsius.
- documents:
    - |
      The mayor's budget adds 120 police officers and cuts library funding by 6%, without raising property taxes.
  claims: |
    C Homeowners would see a 4% property tax increase under the mayor's spending plan, unveiled on Tuesday.
    C Libraries are among the winners in the mayor's budget, with more money than last year.
    N Homeowners would see a 4% increase in water rates under the mayor's spending plan, unveiled on Tuesday.
    N Parks are among the winners in the mayor's budget, with more money than last year.
    N The police union had asked for 300 more officers.
    S The mayor's budget expands the police force and trims library spending.
- documents:
    - |
      Video game publisher Redshift delayed Hollow Crown from November to next April, saying the game needs more polish.
  claims: |
    C Hollow Crown is still coming this November as planned, Redshift said in the same announcement.
    C Redshift has canceled Hollow Crown outright and will never release it.
    N The racing game Apex Nine is still coming this November as planned, Redshift said in the same announcement.
    N Redshift has canceled a mobile spin-off of Hollow Crown.
    N Redshift's shares fell 9% on news of the delay, the game's second.
    S Hollow Crown has slipped by about five months, to April.
- documents:
    - |
      The Marwick Islands consist of 23 islands, of which five are inhabited. The largest is Great Marwick.
  claims: |
    C People live on every island in the Marwick group, mostly by fishing.
    C Sule, the biggest island in the Marwick group, has its only airstrip.
    N Sule, the most populous island in the Marwick group, has its only airstrip.
    N People lived on eleven of the islands in the nineteenth century, mostly by fishing.
    N Great Marwick covers 84 square kilometres and has no trees.
    S Eighteen of the Marwick Islands are uninhabited.
- documents:
    - |
      The board of trustees met on 14 February with nine of twelve members present, and elected Gloria Tsegaye as vice chair.
  claims: |
    C Every trustee attended the 14 February meeting, the first full turnout in years.
    C Tsegaye lost the 14 February vote for vice chair to Martin Oakes.
    N Martin Oakes was elected secretary at the 14 February meeting.
    N Every trustee attended the December meeting, the first full turnout in years.
    N Tsegaye received seven votes and did not vote herself.
    S Three trustees were absent when Tsegaye was chosen as vice chair.
- documents:
    - |
      A drone strike hit an oil depot in Karsovo overnight, starting a large fire but causing no casualties, the regional governor said.
  claims: |
    C Two night watchmen were killed in the overnight strike on the Karsovo oil depot, emergency services said.
    C Every drone aimed at the Karsovo depot overnight was shot down, and the site was untouched.
    N Two people were killed in a separate overnight strike on the town of Belitsa, emergency services said.
    N Air defenses shot down 14 other drones over the region.
    N Four of the depot's twelve tanks burned, and no one has claimed responsibility.
    S According to the governor, nobody was hurt when a drone set the Karsovo oil depot ablaze.
- documents:
    - |
      Mortgage rates in Aldoria averaged 5.9% this week, down from 6.1% last week and the lowest since February.
  claims: |
    C Aldorian home loan rates ticked up from last week, dealing another blow to buyers.
    C The average Aldorian mortgage rate this week is 7.2%, according to the lenders' association.
    N Aldorian mortgage applications ticked up 5% from last week.
    N The average Aldorian mortgage rate a year ago was 7.2%, according to the lenders' association.
    N Rates on car loans did not move, at 8.4%.
    S Aldoria's average mortgage rate dipped below 6% this week.
- documents:
    - |
      Engineer Bartholomew Singh founded Arcline in his garage in 1983 with $5,000 borrowed from his mother.
  claims: |
    C Singh launched Arcline without borrowing a cent, relying on his own savings.
    C Arcline dates from 1996, when Singh set it up after leaving a telephone company.
    N Arcline went public in 1996, raising $50 million.
    N Singh repaid his mother within two years and never borrowed again.
    N Singh founded a second company, Lumenar, in 2004 with $2 million of his own.
    S A $5,000 loan from his mother helped Singh start Arcline in the early 1980s.
- documents:
    - |
      The hotel confirmed a booking for two double rooms from 8 to 11 October, with breakfast included and free cancellation until 1 October.
  claims: |
    C The October reservation is nonrefundable from the moment of booking, the hotel's email says.
    C The hotel has the party down for one single room for a week from 8 October.
    N Parking is not included and costs €22 a night, the hotel's email says.
    N Cancellations after 1 October will be charged one night's stay.
    N A third guest has a single room at another hotel from 9 October.
    S Two doubles are reserved for three nights in October, with breakfast.
- documents:
    - |
      Wolves have returned to the Harn Forest after 150 years, with cameras recording a pair and four pups this summer.
  claims: |
    C The Harn wolves have not bred, and this summer's footage shows no young, ranger Elke Sandoz said.
    C Wolves had been absent from the Harn Forest for only a decade before their return.
    N The Harn wolves have not attacked any livestock, ranger Elke Sandoz said.
    N Lynx returned to the Harn Forest a decade ago.
    N The country as a whole has about 30 wolf packs.
    S Six wolves were caught on camera in the Harn Forest this summer.
- documents:
    - |
      Accounting firm Pell & Rourke resigned as auditor of Sunvale Energy on Monday, saying it could not verify $300 million in cash.
  claims: |
    C Pell & Rourke said Monday that it had confirmed all of Sunvale's cash and would stay on as auditor.
    C The cash that Pell & Rourke was unable to verify amounts to $30 million, according to its letter.
    N Sunvale said Monday that no cash is missing and that it will hire a new auditor.
    N Pell & Rourke earned $30 million in fees over its 12 years with Sunvale.
    N Sunvale's finance chief resigned on Wednesday.
    S Sunvale lost its auditor on Monday over $300 million that the firm said it could not confirm.
- documents:
    - |
      The sonnet sequence was written in Latin and was not translated into English until 1820, two centuries after the author's death.
  claims: |
    C The author composed the sonnets in Italian, his native tongue, and never in Latin.
    C An English version of the sonnets was circulating in London during the author's lifetime.
    N A French version of the sonnets was circulating in Paris during the author's lifetime.
    N The author composed his letters in Italian, his native tongue.
    N The 1820 translation left out 12 of the 90 sonnets.
    S The Latin sonnets first appeared in English translation in 1820.
- documents:
    - |
      Organizers called off Sunday's Harbor Half Marathon because of extreme heat, and offered all 9,000 runners a place in next year's race.
  claims: |
    C Sunday's Harbor Half went ahead in sweltering conditions, and was won in 1:04:12.
    C Ice on the course, in a bitter cold snap, was the reason that Sunday's Harbor Half was scrapped.
    N Saturday's children's mile went ahead in sweltering conditions.
    N Runners will not get their $85 entry fees back.
    N Ice on the course forced the cancellation of the 2018 Harbor Half.
    S Thousands of runners were offered entry next year after heat scrapped Sunday's race.
- documents:
    - |
      The new pump moves 400 litres a minute and uses 30% less electricity than the model it replaces.
  claims: |
    C The new pump draws more electricity than its predecessor, the price of its higher output.
    C The new pump tops out at 150 litres a minute, according to the data sheet.
    N The new pump costs 30% more than its predecessor.
    N The old pump topped out at 350 litres a minute, according to the data sheet.
    N The new pump is not suitable for salt water.
    S The new pump delivers 24,000 litres an hour on less power than the old one.
- documents:
    - |
      Activist Noemi Barzani ended her hunger strike on Tuesday after 41 days, when the government agreed to review her brother's conviction.
  claims: |
    C Barzani was still refusing food on Wednesday and has not broken her fast since it began, her doctor said.
    C The government has made no concession to Barzani and refuses to look again at her brother's case.
    N Barzani was still in hospital on Wednesday and has lost 16 kilograms, her doctor said.
    N The government has made no promise to release Barzani's brother, who is serving 12 years.
    N Barzani staged a 19-day hunger strike last year.
    S Barzani's hunger strike lasted nearly six weeks and ended on Tuesday.
- documents:
    - |
      Shipping line Meridew will reroute its Asia-Europe services around Africa, adding about ten days to each voyage.
  claims: |
    C Meridew's Asia-Europe ships will stick to the Suez route, the company told customers in the same notice.
    C The detour around Africa will lengthen Meridew's Asia-Europe trips by only two days.
    N Rival Oceanic's Asia-Europe ships will stick to the Suez route, that company told customers.
    N Meridew will add a surcharge of $700 a container.
    N Meridew's Pacific services are not affected.
    S Meridew's voyages between Asia and Europe will take roughly ten days longer.
- documents:
    - |
      In the 1968 election, Rosalind Achebe became the first woman elected to the Senate of Calloway, winning by just 212 votes.
  claims: |
    C Achebe's 1968 Senate win was a landslide, with a margin of over 50,000 votes.
    C Three women had been elected to Calloway's Senate before Achebe.
    N Achebe's 1974 re-election was a landslide, with a margin of over 50,000 votes.
    N Three women had been elected to Calloway's lower house before Achebe entered the Senate.
    N Her opponent did not concede until a recount in December.
    S Calloway's Senate had no elected women until Achebe's narrow win in 1968.
- documents:
    - |
      QA signed off on release 7.4 on Wednesday with two known minor bugs, and it went live on Thursday morning.
  claims: |
    C Release 7.4 shipped without QA approval, Dagny pointed out in the retrospective.
    C Release 7.4 did not reach production until the following Monday.
    N Hotfix 7.4.1 shipped without QA approval, Dagny pointed out in the retrospective.
    N The two bugs were not fixed until the following Monday.
    N QA ran 640 tests on release 7.4.
    S Release 7.4 went out the day after QA approved it.
- documents:
    - |
      A 6-year-old boy died and 15 other people were injured when a carnival ride collapsed in Puerto Alba on Saturday night.
  claims: |
    C The child killed on the Puerto Alba ride was a girl of 12, the only fatality, the mayor's office said.
    C Nobody died in Saturday's ride collapse in Puerto Alba, though several people were badly hurt.
    N A girl of 12 was among those hurt on the Puerto Alba ride, the mayor's office said.
    N More than a dozen people were hurt in Puerto Alba, three of them seriously.
    N The ride, which had 24 people aboard, had not been inspected since 2022.
    S Saturday night's ride collapse in Puerto Alba killed a young boy and hurt 15 others.
- documents:
    - |
      Tidal Bank will close 85 of its 400 branches next year as more customers move online, but expects no compulsory redundancies.
  claims: |
    C Tidal Bank is shutting half of its branch network next year, the biggest cull in its history.
    C Tidal Bank said that it expects to force out 900 staff through compulsory redundancies as the branches close.
    N Tidal Bank said that 900 staff work at the affected branches and will be offered other roles.
    N Branch visits at Tidal Bank have fallen by half since 2019.
    N Tidal Bank closed 60 branches this year.
    S About a fifth of Tidal Bank's branches will shut next year.
- documents:
    - |
      The telescope, perched at 4,200 metres in the Andes, has a 12-metre mirror and saw first light in 2016.
  claims: |
    C Built near sea level on the Chilean coast, the 12-metre telescope is easy for staff to reach.
    C The telescope made its very first observations in 2009, imaging a nearby galaxy.
    N The telescope is controlled from an office near sea level on the Chilean coast.
    N Construction of the telescope began in 2009 and cost $310 million.
    N The secondary mirror is only 1.4 metres across.
    S The 12-metre Andean telescope began observing in 2016.
- documents:
    - |
      Talk show host Gil Amundsen apologized on air on Monday for his remarks about nurses, and the network said he will keep his job.
  claims: |
    C Amundsen has never apologized for the remarks about nurses, and repeated them on Monday.
    C The network announced that it had fired Amundsen over his comments about nurses.
    N The nurses' union said that it did not accept Amundsen's apology and wants him fired.
    N The network announced that it had fired one of Amundsen's producers.
    N The remarks, made on Thursday, drew 8,000 complaints.
    S Amundsen said sorry on Monday's broadcast and is not being dismissed, according to the network.
- documents:
    - |
      Recycling rates in the borough reached 52% last year, up from 44%, after weekly food waste collections were introduced.
  claims: |
    C The borough recycled a smaller share of its waste last year than the year before, councillors heard.
    C Less than a third of the borough's waste was recycled last year.
    N Less than a third of the waste from the borough's tower blocks was recycled last year.
    N The borough sent a smaller share of its waste to landfill last year than the year before, councillors heard.
    N The borough has not yet met its target of 60%.
    S The borough's recycling rate climbed eight points to just over half.
- documents:
    - |
      The statue, cast in bronze in 1911, stood in Exchange Square until it was moved to the city museum in 2020.
  claims: |
    C The statue still stands on its plinth in Exchange Square, from which it has never been moved.
    C Carved from a single block of marble, the statue was unveiled before a crowd of thousands.
    N The statue's marble plinth still stands in Exchange Square.
    N The statue was unveiled in 1912 before a crowd of thousands.
    N The museum did not put the statue on display until 2022.
    S The bronze statue left Exchange Square for the city museum in 2020.
- documents:
    - |
      Food delivery couriers in Lisbeth won the right to sick pay on Wednesday, when a labor court ruled that they are employees of Dashly.
  claims: |
    C The labor court sided with Dashly on Wednesday, finding its Lisbeth couriers to be self-employed.
    C Wednesday's ruling leaves Dashly's Lisbeth couriers without any entitlement to sick pay.
    N Dashly maintains that its Lisbeth couriers are self-employed and said that it will appeal.
    N Wednesday's ruling does not cover taxi drivers, who have no entitlement to sick pay.
    N The case was brought by 14 of Dashly's 3,000 couriers.
    S A labor court found on Wednesday that Dashly employs its Lisbeth couriers, entitling them to sick pay.
