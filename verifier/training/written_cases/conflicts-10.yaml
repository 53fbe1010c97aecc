- documents:
    - |
      The death toll from Saturday's stadium crush in Maputa stands at 19, Health Minister Odete Langa said, adding that 140 people were treated for injuries.
  claims: |
    C Forty-six fans lost their lives in the Maputa stadium crush, the football federation said as it suspended the league.
    C The crush at the Maputa stadium happened on Wednesday evening as fans pushed toward a locked gate.
    N Forty-six fans remain in hospital after the Maputa stadium crush, the football federation said as it suspended the league.
    N Police chief Armando Cossa said that officers had not fired tear gas.
    N More than a dozen people died in Maputa, where 52,000 tickets had been sold for a ground that holds 40,000.
    S According to the health minister, the Maputa crush killed 19 people and injured 140.
- documents:
    - |
      Appliance maker Thermia Home is moving production of its dishwashers from Italy to Poland, affecting 430 workers.
  claims: |
    C Thermia's dishwasher lines are heading from Italy to Turkey, where wages are lower, union leader Gianna Russo said.
    C Thermia is bringing dishwasher production to Italy from its Polish plant, in a boost for the region.
    N Thermia's oven lines will not leave Italy, union leader Gianna Russo said.
    N Thermia moved production of its refrigerators to Turkey in 2018, affecting 700 workers.
    N About 150 of the workers will be offered early retirement.
    S Thermia's shift of dishwasher manufacturing to Poland affects more than 400 employees.
- documents:
    - |
      Footballer Emeka Strand (born 1988) played 74 times for Norway and scored 21 goals before retiring in 2022.
  claims: |
    C Strand, who found the net 40 times for Norway, now coaches a youth side in Bergen.
    C Strand hung up his boots for good in 2016 after a knee injury.
    C Despite a long club career, Strand was never picked to play for Norway.
    N Strand, who found the net 140 times in club football, now coaches a youth side in Bergen.
    N Strand missed most of 2016 after a knee injury.
    N Despite a long international career, Strand never played at a World Cup.
- documents:
    - |
      Legal has approved the new privacy policy, but it will not be published until the German translation is ready next week.
  claims: |
    C The new privacy policy is already published on the website, Hannah confirmed.
    C Legal has yet to sign off on the new privacy policy and wants changes to the cookie section.
    N The new terms of service are already published on the website, Hannah confirmed.
    N Legal has yet to sign off on the new cookie banner.
    N The French translation was finished on Monday.
    S Publication of the approved privacy policy is waiting on a German translation.
- documents:
    - |
      Gold climbed above $2,900 an ounce for the first time on Thursday, as a weaker dollar drew buyers.
  claims: |
    C Gold's move past $2,900 on Thursday took it back to a level last seen in the spring.
    C Bullion never got higher than $2,750 an ounce on Thursday, as traders waited for jobs data.
    N Silver's move past $33 on Thursday took it back to a level last seen in the spring.
    N Bullion eased to $2,885 on Friday, as traders waited for jobs data.
    N The dollar fell 0.7% against the euro on Thursday.
    S Gold had never topped $2,900 an ounce before Thursday.
- documents:
    - |
      A genetic study found that the island's wild horses descend from Spanish stock brought in the 1500s, and not from shipwrecked English ponies.
  claims: |
    C The DNA study traced the island's herd to English ponies that swam ashore from a wreck, confirming a local legend.
    C The herd's ancestors first came to the island in the nineteenth century, the geneticists concluded.
    N Local legend holds that the herd descends from English ponies that swam ashore from a wreck.
    N The geneticists sampled 62 of the island's 150 horses.
    N The herd dwindled to only 20 animals in the nineteenth century.
    S The island's wild horses have Spanish ancestry, according to genetic research.
- documents:
    - |
      Police in Arnhaven charged a 17-year-old boy with arson on Tuesday over the fire that destroyed a primary school last month.
  claims: |
    C The person charged on Tuesday with burning down the Arnhaven school is a 42-year-old former janitor.
    C The teenager questioned over the Arnhaven school fire has never been charged, police said on Wednesday.
    N A second teenager questioned over the Arnhaven school fire was released without charge, police said on Wednesday.
    N The fire was spotted by a 42-year-old janitor, who was not hurt.
    N The school's 310 pupils will not have a new building until 2029.
    S A teenager faces an arson charge over last month's school fire in Arnhaven.
- documents:
    - |
      The airport handled 12.4 million passengers in 2024, making it the country's third busiest.
  claims: |
    C No airport in the country saw more passengers in 2024, its operator said in a New Year statement.
    C Some 21 million travelers passed through the airport in 2024, straining its single terminal.
    N No airport in the country handled more cargo in 2024, its operator said in a New Year statement.
    N A second terminal will raise the airport's capacity to 21 million passengers.
    N International passengers numbered 7.9 million in 2024.
    S Two of the country's airports were busier than this one in 2024.
- documents:
    - |
      Director Paz Etxeberria left the superhero film Ironwing in March over creative differences, and was replaced by Colm Reddy.
  claims: |
    C Etxeberria stayed on as director of Ironwing from the first draft to the final cut.
    C Etxeberria took over Ironwing in March after Colm Reddy walked away from the director's chair.
    N Lead actor Jonah Bright stayed with Ironwing from the first draft to the final cut.
    N The change of director pushed Ironwing's release from July to December.
    N Etxeberria will keep a producer's credit and has not commented.
    S Colm Reddy took over Ironwing after creative disagreements led Etxeberria to leave.
- documents:
    - |
      The building's elevator will be out of service from Monday to Wednesday for its annual inspection. The freight lift will remain available.
  claims: |
    C Both the elevator and the freight lift will be shut off from Monday to Wednesday, so residents must take the stairs.
    C The elevator's annual inspection will put it out of action for only a couple of hours on Monday.
    N The water will be shut off for only a couple of hours on Thursday.
    N The freight lift will be out of service for its own inspection next month.
    N Residents who cannot use the stairs should call the manager, Mr. Haddad.
    S The freight lift can be used during the elevator's three-day inspection.
- documents:
    - |
      The peace prize went to Liberian midwife Comfort Dahn for her campaign against child marriage, the committee announced in Geneva.
  claims: |
    C Dahn, a Ghanaian lawyer with no ties to Liberia, learned of her peace prize by text message.
    C The committee passed over Dahn and gave this year's peace prize to a demining charity.
    N The committee gave last year's peace prize to a demining charity.
    N Dahn, who has delivered more than 3,000 babies, learned of her prize by text message.
    N Dahn will collect the prize in Vienna on 10 December.
    S Comfort Dahn's work against child marriage has won her the peace prize.
- documents:
    - |
      Factory output in Meravia shrank for a fifth straight month in October, falling 1.2% from September.
  claims: |
    C Meravian factories snapped their losing streak in October, with production up on the month.
    C October's drop in Meravian factory output followed a solid monthly gain in September.
    N Meravian carmakers snapped their losing streak in October, with production up on the month.
    N Compared with a year earlier, October's factory output was down 4.8%.
    N Services in Meravia grew for a fifth straight month in October.
    S Meravia's factory output fell in every month from June through October.
- documents:
    - |
      The Tolland Tunnel, 8.2 kilometres long, took six years to build and opened to traffic in 1988. Eleven workers died during construction.
  claims: |
    C The Tolland Tunnel was built without the loss of a single worker, a rare feat at the time.
    C Construction of the Tolland Tunnel dragged on for fifteen years from start to finish because of flooding.
    N No motorist has ever died in the Tolland Tunnel, a rare record for its length.
    N Planning for the Tolland Tunnel dragged on for fifteen years before work began.
    N Seven of the workers were killed in a single rockfall in 1985.
    S Building the roughly five-mile Tolland Tunnel cost eleven workers their lives.
- documents:
    - |
      Candidate feedback: Rohan passed the coding interview but struggled with system design, and the panel decided not to make an offer.
  claims: |
    C The panel agreed to offer Rohan the job, with a start date in May.
    C Rohan failed the coding round, which the interviewer stopped early.
    N The panel agreed to offer Beatriz the job, with a start date in May.
    N One of the four panelists wanted to hire Rohan at a more junior level.
    N Rohan solved both coding problems in 35 minutes and needed no hints.
    S Rohan will not get an offer, despite getting through the coding interview.
- documents:
    - |
      Hurricane Delphine weakened to a Category 2 storm on Monday as it moved north, away from the Bahamas.
  claims: |
    C Delphine gained strength all through Monday and ended the day as a Category 5 hurricane, forecasters said.
    C Delphine spent Monday tracking south and closing in on the Bahamas, where shelters were filling up.
    N Delphine gained strength all through Saturday and peaked as a Category 4 hurricane, forecasters said.
    N Delphine could strengthen again before it nears Bermuda on Thursday.
    N Tropical Storm Emil spent Monday tracking west toward Barbados.
    S On Monday a weakening Delphine was heading away from the Bahamas.
- documents:
    - |
      The foundation awarded 36 scholarships of $10,000 each this year, chosen from more than 1,400 applicants.
  claims: |
    C Each of this year's scholars gets $2,500 in total from the foundation, to spend on books or fees.
    C Barely 200 students applied for the foundation's scholarships this year, its director said.
    N Twenty runners-up will each get $2,500 from the foundation, to spend on books or fees.
    N Barely 200 students applied in the foundation's first year, its director said.
    N Twenty-two of the winners are the first in their families to attend college.
    S The foundation's scholarships this year add up to $360,000.
- documents:
    - |
      Patients who had the keyhole procedure went home after two days on average, compared with five days for open surgery, with no difference in complications.
  claims: |
    C Keyhole patients spent longer in hospital than those who had open surgery, the study showed.
    C Complications were twice as common after open surgery as after the keyhole procedure, the authors reported.
    N Keyhole patients spent longer in the operating room than those who had open surgery, the study showed.
    N The keyhole procedure cost twice as much as open surgery, the authors reported.
    N Keyhole patients were back at work after 14 days on average.
    S The keyhole procedure shortened the average hospital stay by three days.
- documents:
    - |
      Billionaire Casper Thorsen bought the Eastport Mariners from the Whitcombe family for $1.8 billion and promised to keep the team in the city.
  claims: |
    C Thorsen has sold the Mariners to the Whitcombe family in the $1.8 billion deal, the league said.
    C Thorsen made no promise to keep the Mariners in Eastport, alarming fans.
    N Thorsen made no promise to keep the Mariners' head coach, alarming fans.
    N The Whitcombes bought the Mariners for $90 million in 1991.
    N Thorsen wants the city to pay $400 million toward a new arena.
    S The Mariners' new owner, who paid $1.8 billion, has pledged that they will stay in Eastport.
- documents:
    - |
      The Kingdom of Ashkar adopted Buddhism in the 7th century under King Tenrik, who moved the capital from Ulm-Ka to Saroth.
  claims: |
    C Tenrik abandoned Saroth and made Ulm-Ka his new capital, building a palace beside the lake.
    C Ashkar did not take up Buddhism until the 12th century, long after Tenrik's death.
    N Tenrik's grandson abandoned Saroth and returned the court to Ulm-Ka.
    N Ashkar's mountain tribes did not take up Buddhism until the 12th century.
    N Tenrik founded 108 monasteries and reigned for 31 years.
    S Saroth became Ashkar's capital under Tenrik, in whose reign the kingdom turned Buddhist.
- documents:
    - |
      A chlorine leak at the Brayford water plant sent 27 workers to hospital on Friday. Officials said drinking water was not affected.
  claims: |
    C Friday's leak at the Brayford plant was of ammonia and involved no chlorine, the fire service said.
    C Just three workers needed hospital care after Friday's Brayford leak, according to the plant's operator.
    N Just three workers were kept in hospital overnight after Friday's Brayford leak, according to the plant's operator.
    N About 500 nearby residents were told to stay indoors for four hours.
    N An ammonia leak at a Brayford ice rink sent six people to hospital in January.
    S More than two dozen workers were taken to hospital after chlorine escaped at the Brayford plant.
- documents:
    - |
      The app's rating rose from 3.6 to 4.4 stars after the redesign, and crashes fell by 70%.
  claims: |
    C Users punished the redesign, and the app's star rating sank in the weeks that followed.
    C The app has been crashing more often since the redesign, according to the quality dashboard.
    N Some longtime users punished the redesign with one-star reviews.
    N The app has been taking longer to start since the redesign, according to the quality dashboard.
    N Downloads rose by 15% after the redesign.
    S After the redesign the app gained 0.8 stars and crashed far less.
- documents:
    - |
      Judge Amina Castellanos on Thursday temporarily blocked the state from enforcing its new voter ID law, pending a trial in March.
  claims: |
    C Castellanos on Thursday refused to halt the voter ID law, letting the state enforce it right away.
    C Thursday's order from Castellanos strikes down the ID law permanently, with no trial to follow.
    N Castellanos on Thursday refused to halt a separate law limiting ballot drop boxes.
    N The attorney general said that the law does not burden voters and vowed to appeal.
    N The law, signed in June, had been due to take effect on 1 January.
    S The voter ID law is on hold for now under an order issued on Thursday.
- documents:
    - |
      Winemakers in the Corbel Valley began picking on 12 August, the earliest harvest on record, after an unusually hot summer.
  claims: |
    C A cold summer delayed this year's Corbel harvest, and the first grapes were not picked until late September.
    C This year's start was early by Corbel standards, though the 2003 harvest began a week earlier still.
    N The last of this year's Corbel grapes were not picked until late September.
    N Yields in the valley are down 25%, though growers say that quality is high.
    N A cold summer delayed the 2021 Corbel harvest until October.
    S The Corbel Valley has no record of a harvest starting as early as this year's.
- documents:
    - |
      The treasurer reported a balance of $18,240 at the end of May, after the spring fundraiser brought in $6,500.
  claims: |
    C The club finished May overdrawn, treasurer Lucille Amato told members.
    C The spring fundraiser took in just $1,200, well under the usual amount.
    N The raffle at the spring fundraiser took in just $1,200, well under the usual amount.
    N The club spent $2,900 in May, treasurer Lucille Amato told members.
    N Fourteen members have not yet paid their dues.
    S The balance stood at a little over $18,000 when May ended, according to the treasurer.
- documents:
    - |
      Sailor Maud Kerrigan completed a solo, nonstop voyage around the world on Sunday in 94 days, arriving in Brest.
  claims: |
    C Kerrigan, who put in at Cape Town for a week of repairs during the voyage, was greeted by thousands on Sunday.
    C Kerrigan and the three crewmates who sailed the whole way with her reached Brest on Sunday.
    C It took Kerrigan 140 days to circle the globe on the voyage that ended on Sunday.
    N Kerrigan, who abandoned an earlier attempt at Cape Town, was greeted by thousands on Sunday.
    N Kerrigan covered 27,000 nautical miles and never slept for more than two hours at a time.
    N The outright solo record stands at 42 days.
- documents:
    - |
      The regulator ordered broadband provider Fibrenet to refund £9 million to 300,000 customers who were overcharged after their contracts ended.
  claims: |
    C Fibrenet will not have to pay back a penny to overcharged customers under the regulator's decision.
    C The refund order against Fibrenet covers 30,000 customers in total, most of them elderly.
    N Fibrenet will not have to pay a fine under the regulator's decision, because it reported the error itself.
    N About 30,000 of the affected customers have since left Fibrenet.
    N The largest single refund will be £410.
    S Fibrenet must repay an average of £30 to each of 300,000 overcharged customers.
- documents:
    - |
      Element 121 was first synthesized by a Japanese team, which produced three atoms that each decayed in less than a millisecond.
  claims: |
    C The Japanese team's atoms of element 121 survived for several minutes, long enough for chemical tests.
    C A Russian laboratory was the first to make element 121, years ahead of the Japanese.
    N A Russian laboratory was the first to confirm the Japanese result, two years later.
    N The Japanese team ran its accelerator for 500 days to get the result.
    N Element 121 has no official name yet and does not occur in nature.
    S The first atoms of element 121, made by Japanese researchers, lasted under a thousandth of a second.
- documents:
    - |
      Kidnappers released the six aid workers unharmed on Friday, three weeks after seizing them near the town of Dalma.
  claims: |
    C Two of the six aid workers seized near Dalma were kept behind on Friday and are still captives, their charity said.
    C The aid workers were freed on Friday in an army raid, after their captors refused to let them go.
    N Two local traders seized near Dalma in May are still captives, their families said.
    N Four of the freed workers are local staff and two are Italian, their charity said.
    N The government would not say whether a ransom was paid.
    S After three weeks, all six aid workers abducted near Dalma were let go without injury.
- documents:
    - |
      Coffee chain Bean Harbor operates 1,900 cafes in 14 countries, and about two-thirds of them are run by franchisees.
  claims: |
    C Bean Harbor runs every one of its cafes itself and has always refused to franchise.
    C Bean Harbor, whose cafes are all in Canada, is weighing its first move abroad.
    N Bean Harbor runs every one of its 120 Japanese cafes itself.
    N Bean Harbor, which has 800 cafes in Canada, is weighing a move into India.
    N Bean Harbor aims to have 3,000 cafes by 2032.
    S Most of Bean Harbor's nearly 2,000 cafes are franchised.
- documents:
    - |
      The exam board admitted that a marking error lowered the chemistry grades of 4,700 students, and said corrected results will be issued on Friday.
  claims: |
    C The marking mistake gave 4,700 chemistry candidates higher grades than they had earned, the board said.
    C The board has denied that there was any error in the chemistry marking and will not reissue results.
    N A separate mistake gave 300 physics candidates higher grades than they had earned, the board said.
    N A total of 58,000 students sat the chemistry exam.
    N Universities said that no student would lose a place because of the error.
    S Thousands of chemistry students who were marked down by mistake are to get corrected grades on Friday.
