- documents:
    - |
      Hi all, quick update on the museum's new wing.

      The good news is that the roof is on and we're watertight. The less good news is that the limestone we chose is held up at the quarry, so Ottoline, our architect, has offered two options: wait ten weeks, or use a paler stone that's in stock and $40,000 cheaper. She prefers to wait. I'd switch. The trustees will decide on Thursday.

      Fundraising stands at $8.6 million of our $10 million goal. Mr. Vantongeren, who had promised $1 million, has reduced that to $600,000, and the total already reflects this.

      The café lease is signed (Bloom & Rye). The shop lease isn't.

      Please don't announce an opening date. October is still possible, but only with the paler stone.

      Kofi Andersson, Project Director
  claims: |
    S The new wing's roof is finished.
    C The limestone has been delivered, but the roof is delayed.
    S Kofi Andersson and the architect disagree about which stone to use.
    C Andersson would rather wait for the original limestone.
    C Ottoline favors switching to the paler stone.
    S The alternative stone is available now and costs less.
    N The limestone is held up because of a strike at the quarry.
    S The choice of stone rests with the trustees.
    N The trustees chose the paler stone.
    S The campaign is $1.4 million short of its target.
    C The $8.6 million total does not yet account for the reduced pledge.
    S A donor has scaled back his pledge by $400,000.
    C Mr. Vantongeren withdrew his pledge entirely.
    S Bloom & Rye has signed on for the café.
    C Leases for both the café and the shop have been signed.
    S Waiting for the limestone would rule out an October opening.
    C Andersson asked staff to announce an October opening.
    S Andersson does not want an opening date made public.
    N The new wing will house the museum's modern art collection.
    S The original stone would take another ten weeks.
- documents:
    - |
      Fire investigation report: 220 Tanner Row

      The alarm was received at 03:12, and the first engine arrived at 03:18. The fire was under control by 04:05. It began in the ground-floor bicycle shop and spread to one of the two flats above. All five residents escaped; one was treated at the scene for smoke inhalation. A firefighter sprained an ankle.

      Burn patterns point to a workbench where e-bike batteries were kept. The shop owner, Radomir Achterberg, first said that nothing was on charge overnight, then recalled that an employee might have left one battery plugged in. No accelerants were found and the doors were locked. The building's wiring was examined and ruled out.

      Probable cause: battery failure. Classification: accidental.

      Smoke alarms sounded in the flats. The building had no sprinklers and was not required to have them.
  claims: |
    S Firefighters reached the scene six minutes after the alarm.
    C The fire was under control by 03:18.
    S The blaze started in the bike shop and reached one flat.
    C The fire spread to both upstairs flats.
    S Every resident got out, and one needed treatment for smoke.
    C None of the residents needed any medical treatment.
    S Investigators think that a battery most likely started the fire.
    C Faulty building wiring was the probable cause.
    S The owner changed his account of whether anything was charging.
    N An employee left a battery plugged in overnight.
    S The fire was classed as an accident rather than arson.
    C Investigators found traces of accelerant on the workbench.
    S The lack of sprinklers did not break any requirement.
    C The flats' smoke alarms failed to sound.
    S One member of the fire crew was slightly hurt.
    N The battery was a cheap imported model.
    S It took less than an hour from the alarm to control the fire.
    N The residents have been moved to temporary housing.
    S The shop's doors were found locked.
    N Achterberg's insurer is disputing the claim.
- documents:
    - |
      Ashgrove Balanced Fund: quarterly letter

      The fund returned 2.1% in the quarter, against 3.4% for its benchmark. Over five years it remains ahead, at 7.2% a year versus 6.5%.

      | Asset | 31 March | 30 June |
      |---|---|---|
      | Equities | 62% | 55% |
      | Bonds | 30% | 35% |
      | Cash | 8% | 10% |

      Our best holding was Norrland Copper, up 28%. Our worst was Pixelmoor, down 35% after it lost a patent case. Buying it was my mistake, and we have sold out. We own no airlines. We trimmed Tessera Bank but still hold it.

      I don't predict a recession, but I think that markets are underpricing the risk of one. The annual fee drops from 0.85% to 0.75% in January.

      Marguerite Oduya, Fund Manager
  claims: |
    S The Ashgrove fund made money in the quarter but lagged its benchmark.
    C The fund lost 2.1% during the quarter.
    S Its five-year record is better than the benchmark's.
    C Over five years, the fund has returned 6.5% a year.
    S The fund shifted from stocks toward bonds and cash.
    C Bonds made up 55% of the fund at the end of June.
    S Equities are still the largest part of the portfolio.
    S Marguerite Oduya called the Pixelmoor purchase her own error.
    C The fund still holds a reduced position in Pixelmoor.
    S Pixelmoor's shares fell after a legal defeat.
    N Norrland Copper rose 28% on strong demand from China.
    S The fund keeps a smaller stake in Tessera Bank.
    C Airlines were among the fund's worst holdings.
    S Oduya believes that investors are too relaxed about recession risk.
    C Oduya forecasts a recession.
    S Investors will pay a lower fee from January.
    C The annual fee has already been cut to 0.75%.
    N The fee is being cut to match competitors.
    S A copper company was the top performer.
    N Investors withdrew money from the fund during the quarter.
- documents:
    - |
      Radiology report: MRI lumbar spine without contrast
      Patient: Hollis Nakashima, 46. Referred by Dr. Fatoumata Bell for left leg pain.
      Comparison: MRI from two years ago.

      L3-L4: Normal.
      L4-L5: Mild disc bulge, unchanged. No nerve compression.
      L5-S1: New 7 mm left-sided disc protrusion pressing on the left S1 nerve root.

      No fracture, infection or tumor. The spinal canal is not narrowed. Incidental 2 cm simple cyst of the right kidney, benign, needing no follow-up.

      Images are slightly degraded by patient movement but remain diagnostic.

      Impression: The L5-S1 protrusion could account for the symptoms.

      Read by Dr. Anselm Qureshi. Result phoned to Dr. Bell's nurse at 15:10.

      Addendum: the cyst is in the LEFT kidney. The side was misstated above.
  claims: |
    S The MRI shows a disc protrusion at L5-S1 that was not there two years ago.
    C The L5-S1 protrusion is unchanged from the earlier scan.
    S A nerve root on the left side is being compressed.
    C The L4-L5 bulge is pressing on a nerve.
    S The mild bulge at L4-L5 has not progressed.
    C The scan shows narrowing of the spinal canal.
    S There is no sign of a tumor or a broken bone.
    S A harmless cyst was found by chance in the left kidney.
    C The patient has a 2 cm cyst in the right kidney.
    C The radiologist recommends follow-up imaging of the cyst.
    S The patient moved during the scan, but the images were usable.
    N The patient moved during the scan because of claustrophobia.
    S Dr. Qureshi says that the protrusion may explain the leg pain.
    N Hollis Nakashima will need surgery for the protrusion.
    S Dr. Bell ordered the scan because of pain in the left leg.
    C Dr. Bell read the scan after a referral from Dr. Qureshi.
    S The findings were telephoned to a nurse.
    N The protrusion resulted from a lifting injury.
    S The study was done without contrast.
    N The leg pain has lasted for several months.
- documents:
    - |
      Tentative agreement between Local 88 and Brandywine Glassworks: summary for members

      Term: four years.
      Wages: 5% in year one and 3% in each later year. We opened at 8%; the company opened at 2%.
      Bonus: $1,000 on ratification for full-timers, $500 for part-timers.
      Health: The company withdrew its demand to double premiums. Premiums are frozen for two years.
      Overtime: Mandatory overtime is limited to eight hours a week (currently unlimited).
      Pensions: We did not win back the pension for workers hired after 2015. The 401(k) match goes from 3% to 4%.

      The bargaining committee recommends a YES vote by six to one. Voting is on Saturday at the union hall. Picketing is suspended until then. If members reject the deal, the strike resumes on Monday.
  claims: |
    S The proposed contract gives workers a 5% raise in its first year.
    C Workers will get 5% raises in each of the four years.
    S The first-year raise lands halfway between the two sides' opening positions.
    C The union's opening demand was 2%.
    S Part-time employees would get half the bonus that full-timers get.
    C All workers receive a $1,000 ratification bonus.
    S Brandywine backed down on doubling health premiums.
    C Health premiums are frozen for the full term of the contract.
    S The deal would cap forced overtime for a workforce that now has no limit.
    C The agreement abolishes mandatory overtime.
    S The union failed to restore pensions for newer hires.
    C Workers hired after 2015 regain their pension.
    S One committee member did not back the recommendation.
    N One committee member opposed the deal because of the pension terms.
    S The deal still needs the members' approval.
    C Members have ratified the agreement by six to one.
    S A no vote would restart the strike.
    N The strike lasted three weeks before picketing was suspended.
    N Most members are expected to vote yes.
    S The retirement match would rise by one percentage point.
- documents:
    - |
      Usability test findings: Parcelo returns flow
      Researcher: Yevgenia Amadi. Eight participants, all existing customers, on their own phones.

      Task 1, start a return: 8 of 8 succeeded. Median 40 seconds.
      Task 2, choose a drop-off point: 5 of 8. Three didn't realize that the map could be scrolled.
      Task 3, find the refund status: 2 of 8. Most looked under Orders; it's under Wallet.

      P3: "I'd have phoned by now."
      P6: "Oh, I love not needing a printer."

      Seven preferred the QR code to a printed label. Nobody noticed the help button. The prototype crashed once, for P5, who restarted and carried on.

      Recommendations: move the refund status to Orders (high priority), and add a list view of drop-off points (medium). The sample is small, so treat the numbers as indicative. We didn't test screen readers.
  claims: |
    S Every participant managed to begin a return.
    C Only five participants were able to start a return.
    S Locating the refund status was the hardest task.
    C Six of eight participants found the refund status.
    S People tended to search for their refund under Orders instead of Wallet.
    C The refund status currently sits under Orders.
    S Three testers were unaware that they could scroll the map.
    N Participants complained that the map pins were too small to tap.
    S All but one participant favored the QR code.
    C Most participants preferred a printed label.
    S The help button went unnoticed.
    C The prototype crashed for several participants.
    S Yevgenia Amadi's top recommendation is to relocate the refund status.
    N The team has added a list view of drop-off points.
    S The study included no first-time customers.
    N The returns flow works well with screen readers.
    S Amadi warns against reading too much into the figures.
    C Participants used phones supplied by the lab.
    S One participant was pleased that no printer was needed.
    N Participants were paid with a gift voucher.
- documents:
    - |
      Small claims court: Halloway v. Brightside Movers

      Plaintiff Ezekiel Halloway testified that the movers dropped his antique dresser on the stairs and arrived five hours late. He claimed $2,800 for the dresser and $300 for lost wages. He produced photos taken the day before the move, showing no damage.

      Company owner Svetlana Cruz admitted the late arrival but said that the leg was already cracked. She was not present at the move, and neither mover came to testify. She argued that the contract limits liability to 60 cents a pound.

      Magistrate Osric Tan found it more likely than not that the movers broke the leg. He held that the limit did not apply because Halloway never initialed that clause. He awarded the repair cost of $950, not the replacement value, plus the $75 filing fee. Lost wages were denied for lack of proof.
  claims: |
    S Ezekiel Halloway sought $3,100 in all from the moving company.
    C Halloway claimed $2,800 in lost wages.
    S Svetlana Cruz conceded that her crew was late.
    C Cruz admitted that her movers broke the dresser.
    S Cruz contended that the damage predated the move.
    C Cruz testified that she watched the move herself.
    S Halloway backed up his case with photographs from before the move.
    C Both movers testified for the company.
    S The magistrate concluded that the movers probably caused the damage.
    C The magistrate enforced the limit of 60 cents a pound.
    S The liability cap failed because the customer had not initialed it.
    N Halloway had refused to initial the clause on his lawyer's advice.
    S Halloway was awarded $1,025, including his filing fee.
    C The court awarded the dresser's replacement value.
    S He got nothing for missed work.
    N The dresser had belonged to Halloway's grandmother.
    S The award was based on what it would cost to fix the dresser.
    N Brightside has paid the judgment.
    S The people who actually moved the furniture gave no testimony.
    N The movers arrived late because of traffic.
- documents:
    - |
      Shift handover, bottling line 2, nights to days
      From: Marek Oyinlola. To: Bettina Shah

      Ran 41,000 bottles against a plan of 48,000. Lost 70 min to a labeller jam at 01:30; Chidi replaced the worn belt and it's been fine since.

      Pallets 17-19 are ON HOLD for crooked caps. Don't ship them until QA (Rosamund) has had a look. Pallets 1-16 are released.

      Filler valve 6 drips. Not urgent; the part's due Thursday.

      We finished lemon and did the washdown. You start on orange. Syrup is in tank B, not tank A as the schedule says.

      Low on shrink wrap, about four hours' worth. I emailed stores but have had no answer, so please chase.

      No injuries. Tomasz went home sick at 03:00.
  claims: |
    S The night shift produced 7,000 fewer bottles than planned.
    C The night shift bottled 48,000 units.
    S A labeller jam stopped work for over an hour until Chidi changed a belt.
    C The labeller has kept jamming since the belt was replaced.
    S Three pallets must wait for a quality check because of crooked caps.
    C Pallets 1 to 16 are on hold.
    N Rosamund has rejected pallets 17 to 19.
    S Marek does not consider the leaking valve an emergency.
    C Filler valve 6 was replaced overnight.
    S Bettina's shift will begin with the orange flavor.
    C The day shift needs to do the washdown before finishing lemon.
    S The schedule lists the wrong syrup tank.
    C The orange syrup is in tank A.
    S Marek asked Bettina to follow up with stores about shrink wrap.
    C Stores told Marek that more shrink wrap is on its way.
    S No one was injured, though one worker left ill.
    N Tomasz went home with a stomach bug.
    S The shrink wrap on hand will last roughly four hours.
    N The crooked caps came from a new supplier.
    N The line has missed its plan three nights in a row.
