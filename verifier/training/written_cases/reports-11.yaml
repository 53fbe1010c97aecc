- documents:
    - |
      Power outage review: Greywater Valley, 12-14 January

      An ice storm brought down two transmission lines at 19:20 on the 12th, cutting supply to 64,000 of our 210,000 customers. Half were restored within 12 hours, and the last 900, in Upper Tarn, after 51 hours. The hospital ran on its own generators throughout.

      What went wrong. Tree trimming along the northern line had been deferred for two years to save money. Our outage map crashed and for six hours showed homes as restored when they weren't. Callers waited 47 minutes on average.

      What went well. Neighboring Ridgeline Electric sent 30 crews. No workers were hurt.

      Next steps. Customers who were off for more than 24 hours get an automatic $100 credit. Trimming resumes in March. We are studying whether to bury the northern line, at an estimated $35 million.

      Chief executive Marisela Dunmore
  claims: |
    S The ice storm left about 30% of the utility's customers without power.
    C All 210,000 customers lost power.
    S Some Upper Tarn customers waited more than two days for electricity.
    C Everyone was reconnected within 12 hours.
    S Backup generators kept the hospital running.
    N The hospital's generators nearly ran out of fuel.
    S The utility admits that it postponed tree trimming for cost reasons.
    C Tree trimming had been deferred because of landowner objections rather than cost.
    S The online map wrongly told some customers that their power was back.
    C The outage map worked reliably throughout the storm.
    S Another utility supplied 30 repair crews.
    C The Greywater utility sent 30 crews to help Ridgeline Electric.
    S People without power for over a day do not need to apply for their credit.
    N Customers can also claim for spoiled food.
    S Putting the northern line underground is only being examined.
    C The utility has committed $35 million to burying the northern line.
    S Average phone waits exceeded three-quarters of an hour.
    N Marisela Dunmore has offered to resign over the outage.
    S The repairs were completed without any worker injuries.
    C Tree trimming resumed before the January storm.
- documents:
    - |
      PUBLISHING AGREEMENT: key terms
      Author: Oriana Belkacem. Publisher: Foxglove House. Work: The Salt Orchard, a novel.

      Advance: $30,000, in three equal parts on signing, acceptance and publication.
      Royalties: hardcover 10% of list price, rising to 12.5% after 5,000 copies; paperback 7.5%; e-book 25% of net receipts.
      Rights: Publisher has English-language print and e-book rights in North America. Author retains film, audio and translation rights.
      Delivery: 90,000 words by 1 March. If the manuscript is over 90 days late, Publisher may cancel and recover sums paid.
      Cover: Author will be consulted, but Publisher decides. The title cannot be changed without Author's consent.
      Reversion: Author may reclaim the rights if annual sales fall below 200 copies.
      Option: Publisher has first look at Author's next novel.
  claims: |
    S Oriana Belkacem receives $10,000 when she signs.
    C The whole $30,000 advance is paid on signing.
    S Her hardcover royalty goes up once 5,000 copies have sold.
    C The paperback royalty is 12.5%.
    S E-book royalties are calculated on net receipts instead of list price.
    S Belkacem keeps the right to license a movie.
    C Foxglove House acquires audio and translation rights.
    N A studio has optioned the film rights to The Salt Orchard.
    S A manuscript four months late could cost her the contract.
    C The publisher may cancel as soon as the 1 March deadline is missed.
    S Foxglove has the last word on the cover.
    C The author has a veto over the cover design.
    S The book cannot be renamed unless Belkacem agrees.
    S She can take back her rights if yearly sales drop under 200.
    C The publisher's print rights are worldwide.
    S Foxglove gets to see her next novel before other publishers do.
    N The Salt Orchard is Belkacem's debut novel.
    N Belkacem delivered the manuscript on 1 March.
    S The novel is to be about 90,000 words long.
    N Foxglove will pay for a book tour.
- documents:
    - |
      Nursing handover, Ward 6, 19:00
      From Nurse Precious Lindo

      Bed 1, Mr. Szabo, 80: day 2 after hip replacement. Walked ten metres with a frame. Refused his evening laxative. Home on Friday if the stair assessment goes well.

      Bed 2, Mrs. Farouk, 67: gallbladder surgery tomorrow at 08:00. Nothing to eat from midnight; water until 06:00. Consent signed. Allergic to latex.

      Bed 3, Ms. Thibodeaux, 45: cellulitis. Temp 38.9 at 16:00, now 37.6 after paracetamol. Cultures sent, no result yet. Next antibiotic dose at 22:00.

      Bed 4, Mr. Nair, 88: found sitting on the floor at 14:30; nobody saw how he got there. He says that he slid off the chair. No injuries. His son has been told. Hourly checks overnight.
  claims: |
    S Mr. Szabo has taken a short walk with a frame after his hip operation.
    C Mr. Szabo walked ten metres unaided.
    S His Friday discharge hinges on how he manages stairs.
    N Mr. Szabo passed his stair assessment.
    S The patient in bed 1 would not take a laxative.
    C Mrs. Farouk had her gallbladder removed this morning.
    S Mrs. Farouk may drink water until two hours before her operation.
    C Mrs. Farouk must stop drinking water at midnight.
    S The patient awaiting gallbladder surgery has a latex allergy.
    C Ms. Thibodeaux is the patient in bed 2 with a latex allergy.
    S Ms. Thibodeaux's fever has come down since the afternoon.
    C Her cultures came back negative.
    N Ms. Thibodeaux's cellulitis started with an insect bite.
    S Mr. Nair was unhurt after an unwitnessed incident.
    C Nurse Lindo saw Mr. Nair slide off his chair.
    S Staff will look in on the oldest of the four patients every hour.
    N Mr. Nair's son has complained about the fall.
    S Mr. Nair's family has been informed.
    N Mr. Nair has dementia.
    S Bed 3 is due antibiotics at 10 p.m.
- documents:
    - |
      Emissions report, Tidewater Textiles (thousand tonnes CO2e)

      | Source | 2020 | 2024 |
      |---|---|---|
      | Own factories | 120 | 90 |
      | Purchased electricity | 80 | 20 |
      | Suppliers and shipping | 400 | 430 |
      | Total | 600 | 540 |

      Our target is a 40% cut from 2020 by 2030, and we are not on track. Electricity emissions fell after we signed a wind power contract. About half of the factory reduction came from selling the Izmir dye works rather than from efficiency. Air freight doubled. We do not buy offsets.

      Factory and electricity figures were verified by Brandt Assurance. Supplier figures are our own estimates.

      Recycled fibre is 22% of our input, against a goal of 25% for 2024. We plan to replace our last coal boiler in 2027.
  claims: |
    S Tidewater's total emissions fell by a tenth between 2020 and 2024.
    C Tidewater has cut its total emissions by 40%.
    S The company concedes that it is behind on its 2030 goal.
    C Emissions fell in all three categories.
    S Purchased electricity saw the steepest decline, at 75%.
    N Electricity emissions fell after Tidewater put solar panels on its factories.
    S Suppliers and shipping make up about four-fifths of the 2024 footprint.
    C Supplier and shipping emissions dropped from 430 to 400 thousand tonnes.
    S Selling a plant explains roughly half of the drop in factory emissions.
    C The factory reduction came entirely from efficiency improvements.
    S Tidewater does not use carbon offsets.
    N Air freight doubled because of port congestion.
    S The largest category was not independently verified.
    C Brandt Assurance verified the supplier figures.
    S The firm missed its recycled fibre goal by three points.
    C Tidewater has already replaced its last coal boiler.
    S The company still has a boiler that burns coal.
    N The Izmir dye works was sold to a local competitor.
    N Executive bonuses are tied to the 2030 target.
    S The use of air freight has increased.
- documents:
    - |
      Deposition summary: Dr. Cornelius Vashti, former chief engineer, Aerolith Ladders
      Taken 9 April in Marchetti v. Aerolith

      Vashti testified that he emailed vice president Joan Takeda in 2021 warning that the hinge "might fatigue early," and that he proposed a steel pin costing 40 cents more. He said Takeda replied that she would think about it. The design was not changed until 2023.

      On cross-examination, he agreed that the ladder passed every required test, that he never asked for a recall, and that he keeps one at home. He has not examined the plaintiff's ladder and has no opinion on why it collapsed. He could not recall whether anyone else got the email.

      He denied holding a grudge over his dismissal in 2022. He is not being paid to testify. Takeda's deposition is set for May.
  claims: |
    S Cornelius Vashti says that he raised concerns about the hinge in 2021.
    C Joan Takeda warned Vashti that the hinge might fatigue early, according to his testimony.
    S He testified to suggesting a slightly more expensive steel pin.
    C Vashti said that Takeda flatly rejected his proposal in her reply.
    S The design stayed the same until after Vashti had left the company.
    N Aerolith delayed the redesign in order to save 40 cents a ladder.
    S Vashti conceded that the ladder met all mandatory tests.
    C Vashti testified that he had demanded a recall.
    S He still has one of the ladders in his own home.
    C Vashti concluded that hinge fatigue caused the plaintiff's ladder to collapse.
    S He offered no view on the cause of the accident.
    N The email was also sent to Aerolith's chief executive.
    S He did not remember if there were other recipients.
    C He admitted to resenting his dismissal.
    S Vashti receives no fee for his testimony.
    N Vashti was dismissed for raising safety concerns.
    S Takeda had not been deposed as of 9 April.
    C Vashti inspected the plaintiff's ladder before testifying.
    N The plaintiff broke a hip when the ladder collapsed.
    S Aerolith let its chief engineer go in 2022.
- documents:
    - |
      Plans and limits: Nookdrive cloud storage

      | | Free | Personal | Team |
      |---|---|---|---|
      | Price per month | $0 | $8 | $15 per user |
      | Storage | 5 GB | 1 TB | 3 TB per user |
      | Largest file | 1 GB | 50 GB | 200 GB |
      | Version history | None | 30 days | 180 days |
      | Support | Forum | Email | Email and phone |
      | Single sign-on | No | No | Yes |

      Team requires at least three users. Pay yearly and get two months free. Students get Personal at half price.

      If you go over your quota, uploads stop, but you can still download, and we won't delete anything. Free accounts that are unused for two years are closed after three warnings. Files are encrypted at rest on all plans. There is no Linux app.
  claims: |
    S The cheapest possible Team subscription is $45 a month on monthly billing.
    C A single person can buy one Team seat for $15 a month.
    S Free users cannot restore earlier versions of files.
    C The Personal plan keeps 180 days of version history.
    S Phone support is reserved for Team customers.
    C Personal subscribers get single sign-on.
    S Students pay $4 a month for Personal.
    N Students must verify their status every year.
    S A 100 GB file can be uploaded only on the Team plan.
    C The Free plan accepts files of up to 5 GB each.
    S Annual billing costs the same as ten monthly payments.
    N Subscribers can get a refund within 30 days.
    S Exceeding the quota blocks uploads without putting files at risk of deletion.
    C Users who exceed their quota lose the ability to download.
    S Even the free tier encrypts stored files.
    C Inactive free accounts are closed without warning.
    S Nookdrive does not offer an app for Linux.
    N A Linux app is in development.
    N Personal is Nookdrive's most popular plan.
    S Personal includes a terabyte of space.
- documents:
    - |
      Exit interview summary, first half of the year
      Compiled by Thaddeus Mwangi, HR

      Forty people left: 31 resigned, 5 retired and 4 were dismissed. We interviewed 25 of those who resigned.

      Main reason given: no path to promotion (11), pay (7), the return-to-office rule (5), their manager (2).

      Customer Support lost the most people (14), although Engineering had the highest rate relative to its size. Nobody left Legal.

      Nineteen of the 25 would consider coming back, and two already have. We made six counteroffers, all declined.

      One leaver alleged that overtime records were being altered. This has been passed to Compliance and is so far unverified.

      I recommend publishing career ladders. I don't recommend an across-the-board raise, since our pay is at the market median.
  claims: |
    S Most of the 40 departures were resignations.
    C HR interviewed all 40 leavers.
    S Lack of advancement was cited more often than pay.
    C Pay was the leading reason for resigning.
    S One in five interviewees mainly blamed the office attendance rule.
    C Eleven people said that they left mainly because of their manager.
    S Engineering had the highest turnover rate, but not the most leavers.
    C Customer Support had the highest turnover rate for its size.
    S The Legal department kept all of its staff.
    N Legal kept its staff because it allows remote work.
    S About three-quarters of those interviewed are open to returning.
    C Nineteen former employees have already returned.
    S None of the counteroffers succeeded.
    N Managers have been altering overtime records.
    S Compliance has been handed an unconfirmed claim about overtime records.
    C Mwangi recommends a company-wide pay raise.
    S Mwangi advises making promotion paths public.
    N The company will publish career ladders next quarter.
    N Turnover was higher than in the same period last year.
    S Four employees were fired.
- documents:
    - |
      Vehicle service report, Dunlevy Motors
      Customer: Anouk Sithebe. 2017 hatchback, 84,200 miles. Technician: Ferran.

      Customer states: squeal when braking, and check engine light on.

      Found: Front pads worn to 2 mm. Rear pads 7 mm, OK. Engine light was due to a loose fuel cap; tightened, code cleared, no charge. Battery tested weak. Slight oil seep at the valve cover, just keep an eye on it. Could not reproduce the rattle that she mentioned at drop-off.

      Done: front pads and rotors $410; oil change $65.
      Declined by customer: battery $180 (says that she'll get one herself).
      Due soon: timing belt at 90,000 miles, estimate $700.

      Total paid $475. Parts and labor are guaranteed for 12 months. Loaner car returned with a full tank.
  claims: |
    S Dunlevy Motors replaced the front brake pads and rotors on Anouk Sithebe's car.
    C The garage replaced the pads on all four wheels.
    S A loose gas cap had triggered the engine warning.
    C The check engine light was caused by the weak battery.
    S She was not billed for clearing the engine light.
    C She paid $180 for a new battery.
    S Sithebe intends to buy a battery on her own.
    N Sithebe declined the battery because she thought it was overpriced.
    S A minor oil leak was noted but left unrepaired.
    C Ferran traced the rattle to the valve cover.
    S The technician could not get the rattle to recur.
    N The rattle occurs only at highway speeds.
    S The timing belt is due in under 6,000 miles.
    C The timing belt was replaced for $700.
    S Brake work made up most of the $475 bill.
    N She paid the $475 by credit card.
    S The work carries a one-year guarantee.
    C The rear pads were worn to 2 mm.
    S The loaner car came back fully fueled.
    N The tires were rotated during the oil change.
