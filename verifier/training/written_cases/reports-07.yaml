- documents:
    - |
      CHANGELOG for ferrule (HTTP client)

      [3.0.0] 2025-05-20
      BREAKING: `get()` now raises on 4xx and 5xx responses. Pass `check=False` for the old behavior.
      BREAKING: Python 3.9 is no longer supported.
      Retries are on by default for GET and HEAD. POST is never retried automatically.
      HTTP/3 was merged during the beta but reverted before release because of memory leaks.

      [2.8.4] 2025-04-02
      Security: the Authorization header was forwarded on redirects to other hosts. Affects 2.6.0 through 2.8.3. Thanks to Imogen Tshabalala for the report. We know of no exploitation.

      [2.8.3] 2025-03-15 [YANKED]
      The wheel was missing the certificate bundle.

      The 2.x series gets security fixes only, until May 2026.
  claims: |
    S In ferrule 3.0, get() throws on error responses unless checking is disabled.
    C Passing check=False makes get() raise on 4xx responses.
    S Users on Python 3.9 are not supported by the new major version.
    C Version 2.8.4 dropped Python 3.9 support, and 3.0.0 restored it.
    S GET requests are retried by default, but POST requests are not.
    C All request types are now retried automatically.
    S Memory leaks kept HTTP/3 out of the final 3.0.0 release.
    C Version 3.0.0 ships with HTTP/3 support.
    N HTTP/3 will return in version 3.1.
    S Version 2.8.4 addressed a flaw that could leak credentials to another host.
    C The redirect flaw affects every version before 2.6.0 and none after.
    S Imogen Tshabalala is credited with reporting the vulnerability.
    N Imogen Tshabalala received a bounty for reporting the vulnerability.
    S The maintainers are not aware of any attacks using the flaw.
    S Release 2.8.3 was withdrawn, and its wheel lacked certificates.
    C Release 2.8.4 was yanked for a missing certificate bundle.
    S Version 2 will receive security patches for about a year after the 3.0 release.
    C The 2.x series will get new features until May 2026.
    N Failed GET requests are retried up to three times.
    N Most users have already moved to 3.0.
- documents:
    - |
      Emergency department note, 02:15
      Patient: Teodor Blažek, 7, brought in by his father.

      Lip swelling, hives and wheeze 15 minutes after eating a cookie at a sleepover. Known egg allergy. The host parent says the cookie was egg-free but contained cashews. He has never knowingly eaten cashews before. No vomiting, no fainting. Host gave oral cetirizine. His auto-injector had been left at home.

      On arrival: sats 93%, BP normal. Adrenaline given once into the thigh at 22:05, with relief in ten minutes. Observed four hours with no recurrence.

      Impression: anaphylaxis, suspected cashew, to be confirmed by testing.

      Discharged home with two new auto-injectors. Father shown how to use them. Avoid all tree nuts until seen in the allergy clinic; referral sent. Steroids not given.
  claims: |
    S Seven-year-old Teodor had an anaphylactic reaction after eating a cookie.
    C Teodor was brought to the hospital by his mother rather than his father.
    S Cashew is the suspected trigger, but this has not been confirmed.
    C Testing confirmed that Teodor is allergic to cashews.
    S He was already known to be allergic to egg.
    C The host parent said that the cookie contained egg.
    S His symptoms included hives and wheezing but not vomiting.
    C He fainted shortly after eating the cookie.
    S He did not have his auto-injector with him at the sleepover.
    C The host parent used Teodor's own auto-injector on him.
    S A single adrenaline shot eased his symptoms quickly.
    C He was treated with adrenaline and steroids.
    S The reaction did not come back during four hours of monitoring.
    C He was admitted to the children's ward.
    S He is to stay away from tree nuts pending a specialist visit.
    N His allergy clinic appointment is in two weeks.
    S Staff taught his father how to give the injections.
    N Teodor also has a history of asthma.
    N The cookie was homemade and contained cashews.
    S The sleepover host gave him cetirizine by mouth.
- documents:
    - |
      Harbor View Condominium Association, annual general meeting

      Owners of 58 of the 90 units were present or represented; quorum is 46.

      Treasurer Benedikt Achterberg said the reserve fund holds $210,000, while the engineer estimates the garage repair at $480,000. The board put two options to the owners: a one-time assessment of $3,000 per unit, or a ten-year loan. The assessment passed, 39 to 19. It is payable in two halves, in March and September. Monthly dues will not change.

      Mrs. Adeleke (unit 12) asked for a hardship plan. President Soo-jin Farrow promised to bring a draft to the next board meeting.

      A motion to ban short-term rentals got 41 votes but needed 60, two-thirds of all units.

      Farrow was re-elected unopposed. Achterberg did not stand again; Lucian Prado was elected treasurer.
  claims: |
    S Enough owners took part for the meeting to be valid.
    C The meeting fell short of a quorum.
    S The reserve covers less than half of the estimated garage repair.
    C The garage repair is estimated at $210,000.
    S Owners chose a special assessment over borrowing.
    C Owners voted 39 to 19 for a ten-year loan.
    S Each unit owes two payments of $1,500.
    C Monthly dues will rise to pay for the garage.
    S Soo-jin Farrow committed to presenting a draft hardship plan to the board.
    N The board adopted a hardship plan at Mrs. Adeleke's request.
    N Mrs. Adeleke asked for a hardship plan because she lives on a pension.
    S The short-term rental ban failed despite support from most units represented.
    C Short-term rentals were banned with 41 votes.
    S No one ran against Farrow.
    C Lucian Prado defeated Achterberg in the election for treasurer.
    S Prado takes over from Achterberg as treasurer.
    N The garage needs repair because of salt corrosion.
    S The assessment will raise $270,000 if every unit pays.
    N Garage work will begin in September.
    C The board's president presented the reserve figure, not the treasurer.
- documents:
    - |
      Customer reviews: Strideline Apex trail shoe

      "Size up!" by mountain_oksana, 4/5, verified purchase
      I'm normally a 39 and needed a 40. Superb grip on wet rock. 500 km in and the soles look fine.

      "Fell apart" by Hamish W., 1/5, verified purchase
      Upper tore at the little toe after 120 km. Strideline said it was normal wear and wouldn't replace them. My old Apex from three years ago lasted for ages.

      "Great for wide feet" by Lupe, 5/5, received free for review
      No blisters on a 50K. They aren't waterproof, but they drain quickly. Half a size small.

      "Not for roads" by T. Adebayo, 3/5, verified purchase
      Good in mud, harsh on tarmac. Fit was true to size for me. Got them on sale for $95; I wouldn't pay the full $150.
  claims: |
    S Two reviewers found that the shoes run small.
    C All four reviewers recommend sizing up.
    S Reports on durability are mixed.
    C Hamish's shoes tore after 500 km.
    S Strideline refused to replace Hamish's torn pair.
    C Strideline sent Hamish a replacement pair.
    S Hamish had a better experience with an earlier pair.
    N Hamish has since switched to another brand.
    S The only five-star review came from someone who did not pay for the shoes.
    C Lupe paid $95 for the shoes in a sale.
    S Lupe says the shoes let water in but shed it fast.
    C Lupe praised the shoes for being waterproof.
    S Adebayo finds them uncomfortable on paved surfaces.
    C Adebayo thinks the shoes are worth the full $150.
    S Oksana was impressed by the traction on wet rock.
    N Lupe won a 50K race in the shoes.
    S Adebayo saved $55 off the list price.
    N Reviewers like how light the shoes are.
    S Lupe covered 50 kilometers without blistering.
    N The upper tore because Strideline changed to a thinner mesh.
- documents:
    - |
      Privacy policy of Hollyhock Fitness, summary of changes

      What we collect: your email, workouts and, if you allow it, location. Heart rate data stays on your device and never reaches our servers.

      Sharing: We don't sell personal data. We share it with our payment processor and cloud host. New in this version: we may give universities anonymized workout statistics; you can opt out in Settings. We disclose data to police only under a court order.

      Retention: We erase your data 30 days after you close your account (previously 90). Invoices are kept for seven years, as tax law requires.

      Age: You must be 16 or older.

      Your rights: You may download your data at any time, free of charge. We answer privacy requests within 20 days. These changes apply from 1 October.
  claims: |
    S Hollyhock gathers location only with the user's permission.
    C Hollyhock always tracks users' location.
    S Heart rate readings are not uploaded to the company.
    C Heart rate data is stored on Hollyhock's servers for 30 days.
    S The company says that it does not sell personal information.
    C Hollyhock never shares personal data with any third party.
    S Users can refuse to have their workout statistics passed to universities.
    N Universities pay Hollyhock for anonymized workout statistics.
    S Police need a court order to obtain user data.
    N Hollyhock has never received a court order for user data.
    S Data will be deleted two months sooner after account closure than before.
    C The retention period was extended from 30 to 90 days.
    S Billing records are retained for seven years for tax reasons.
    C Invoices are erased 30 days after an account is closed.
    S Fifteen-year-olds are not allowed to use the service.
    C Downloading one's data costs a small fee.
    S The revised policy takes effect at the start of October.
    N The policy was revised in response to a regulator's complaint.
    S Privacy requests are answered in under three weeks.
    N Data downloads are provided as CSV files.
- documents:
    - |
      Drinking water quality report, Village of Anselm Springs

      Our water comes from three wells. We took 480 samples last year.

      | Substance | Highest result | Legal limit | Violation |
      |---|---|---|---|
      | Nitrate (mg/L) | 11.2 | 10 | Yes |
      | Arsenic (ppb) | 4 | 10 | No |
      | Lead (ppb) | 6 | 15 | No |
      | Fluoride (mg/L) | 0.8 | 4 | No |

      Nitrate exceeded the limit once, at Well 3 in May. We shut the well the same day and gave bottled water to families with infants. Fertilizer runoff is a possible source. Well 3 reopened in August after three clean tests. Boiling does not remove nitrate.

      No E. coli was detected. We have applied for a state grant for a treatment plant and expect an answer in spring.

      Questions? Call operator Delphine Yazzie.
  claims: |
    S Nitrate was the only listed substance to breach its legal limit.
    C Arsenic levels exceeded the legal limit.
    S Lead was detected, but at less than half the allowed level.
    C No lead was found in the village's water.
    S Well 3 was closed from May to August.
    C All three wells were shut down in May.
    S Households with babies were supplied with bottled water.
    N Two infants became ill from the nitrate.
    S The report names fertilizer as a potential cause.
    N A nearby farm caused the nitrate spike.
    S Residents cannot get rid of nitrate by boiling their water.
    C The report says boiling removes nitrate.
    S The samples showed no E. coli.
    C Nitrate exceeded the limit three times last year.
    S The village is waiting to hear about funding for a treatment plant.
    C The state has awarded the village a grant for a treatment plant.
    S The peak nitrate reading was 12% over the limit.
    C The highest fluoride result was 4 mg/L.
    N The village adds fluoride to its water.
    S The well went back into use after testing clean three times.
- documents:
    - |
      Burglary report, case 7731
      Officer Tariq Lindholm, 11 December

      Homeowner Perpetua Gallo returned at 18:30 and found the kitchen window forced. She had left at 08:00. She reported a laptop, a gold bracelet and about 200 in cash missing. The television was untouched. The alarm had not been set.

      Neighbor Ansel Kwok saw a white van outside at around 14:00 and assumed it was a delivery. He did not get the plate or see the driver. Ms. Gallo suspects her former lodger, who she says still has a key, but she has no evidence.

      I lifted two fingerprints from the sill; results pending.
    - |
      Supplement, 13 December: Ms. Gallo called to say she found the bracelet in a coat pocket. The van has been traced to a florist making a delivery next door. The lodger has not yet been interviewed.
  claims: |
    S Someone forced Perpetua Gallo's kitchen window while she was out for the day.
    N The burglar broke in at around 14:00.
    S A laptop and some cash remain missing.
    C The burglar took a laptop, a gold bracelet and cash.
    S Gallo later discovered the bracelet in a coat.
    C Police recovered the bracelet from a white van.
    S The house alarm was not armed.
    C The television was among the stolen items.
    S The van that a neighbor noticed turned out to be delivering flowers next door.
    C Ansel Kwok gave police the van's plate number.
    S Gallo suspects an ex-lodger, though without proof.
    N Gallo's former lodger committed the burglary.
    C The lodger denied involvement when interviewed on 12 December.
    S As of 13 December, police had not questioned the lodger.
    S Officer Lindholm collected two prints from the windowsill.
    N The fingerprints matched a known offender.
    S Kwok did not see who was driving the van.
    N Gallo had evicted the lodger over unpaid rent.
    S Gallo was away from home for more than ten hours.
    C Gallo came home at 14:00.
- documents:
    - |
      Monthly sales report: October
      Prepared by Nadira Whitcombe

      | Rep | Region | Target ($k) | Closed ($k) | New accounts |
      |---|---|---|---|---|
      | Emeka Sandoval | North | 200 | 246 | 3 |
      | Fiona Tran | South | 250 | 255 | 9 |
      | Gustav Ilunga | East | 180 | 121 | 5 |
      | Hye-jin Moss | West | 150 | 148 | 2 |

      Emeka's number includes a single $110k renewal with Pinecrest Hospitals. Gustav was on leave for two weeks, and his Aldous Steel deal ($70k) has been verbally agreed but isn't signed. Average discount crept up to 14% from 11%; from November, anything over 15% needs my approval. We lost the Juniper Schools bid on price. Hye-jin moves to the partnerships team in January.
  claims: |
    S Fiona Tran closed the most business in October.
    C Emeka Sandoval had the highest sales total.
    S Sandoval beat his target by the widest margin.
    S Half of the reps missed their targets.
    C Hye-jin Moss exceeded her target.
    S The West region came within $2,000 of its goal.
    C The East region closed $180,000.
    S Tran also led the team in new accounts.
    C Gustav Ilunga opened the fewest new accounts.
    S One renewal made up more than 40% of Sandoval's total.
    C Pinecrest Hospitals is a new account worth $70,000.
    S The Aldous Steel contract still lacks a signature.
    C Ilunga signed a $70,000 deal with Aldous Steel in October.
    N Ilunga was on paternity leave for two weeks.
    S Nadira Whitcombe will have to approve discounts above 15%.
    C The average discount fell to 11%.
    S Price cost the team the Juniper Schools bid.
    N Moss is moving to partnerships at her own request.
    N October was the team's best month of the year.
    S The team as a whole fell just short of its combined target.
