- documents:
    - |
      # Quillbase 4.2.0 (March 11)

      ## Added
      - Export to Parquet (experimental; enable with `--preview`)
      - Per-table retention rules, contributed by Ifeoma Nwosu

      ## Changed
      - The default connection timeout is now 15 seconds (was 60).
      - Index rebuilds use about 40% less memory.

      ## Deprecated
      - The `sync_all` command. It still works but prints a warning. We plan to remove it in 5.0.

      ## Removed
      - Support for 32-bit Windows

      ## Fixed
      - Crash when importing an empty CSV file (reported by Tomas Hruby, fixed by Lena Aoki)

      ## Known issues
      - Backups over 2 TB may stall on network drives. Write them to a local disk for now.
    - |
      # Quillbase 4.2.1 (March 18)
      Fixes a regression introduced in 4.2.0 that dropped time zones from exported timestamps. No other changes.
  claims: |
    S Quillbase 4.2.0 cuts the default connection timeout from a minute to 15 seconds.
    C Quillbase 4.2.0 raises the default connection timeout from 15 to 60 seconds.
    S Users can still run sync_all in 4.2.0, although it is slated for removal in version 5.0.
    C The sync_all command was removed in 4.2.0.
    S Version 4.2.0 no longer supports 32-bit Windows.
    N Support for 32-bit Windows was dropped because few customers used it.
    S Lena Aoki fixed a crash triggered by empty CSV imports.
    C Tomas Hruby fixed the crash on empty CSV files that Lena Aoki had reported.
    S A patch came out one week after 4.2.0 to restore time zones in exported timestamps.
    C Version 4.2.1 fixes the stalling of large backups on network drives.
    S Parquet export is experimental and has to be switched on with a flag.
    N Parquet export will become stable in version 5.0.
    S Rebuilding an index now takes roughly two-fifths less memory.
    N Index rebuilds now run about 40% faster.
    S Workaround: save backups larger than 2 TB to a local disk.
    C The notes advise writing backups over 2 TB to a network drive.
    S Ifeoma Nwosu contributed retention rules that can be set for each table.
    N Ifeoma Nwosu, a first-time contributor, added per-table retention rules.
    S The time zone regression is the only thing that 4.2.1 addresses.
    C The time zone regression was introduced in 4.2.1.
- documents:
    - |
      POSTMORTEM: Checkout outage, 6 May
      Author: Devika Raman

      Impact: 31% of checkout requests failed in the EU region. The US region was unaffected. No orders were double-charged.

      Timeline (UTC)
      09:02 Certificate on the payment proxy expires.
      09:10 Support escalates customer complaints. No alert fired.
      09:18 On-call engineer Mats Lindqvist suspects the morning deploy and rolls it back. Errors continue.
      09:41 Oumar Sy spots the expired certificate.
      09:52 New certificate installed; errors stop.

      Root cause: the renewal job had been disabled during a February migration and was never re-enabled. The deploy was unrelated.

      Actions
      - Re-enable renewal job (Oumar) DONE
      - Add expiry alert at 21 days (Mats) IN PROGRESS
      - Audit other disabled jobs (Devika) NOT STARTED
  claims: |
    S The checkout outage lasted about 50 minutes.
    C Checkout errors stopped after Mats Lindqvist rolled back the morning deploy.
    S Rolling back the deploy did not resolve the errors.
    S Root cause: a certificate expired because its renewal job had been left off since a February migration.
    C Root cause: a faulty deploy on the morning of 6 May.
    S Nearly a third of EU checkout requests failed.
    C 31% of checkout requests failed in both the EU and US regions.
    S The problem was escalated by support after customers complained, and no alert went off.
    C An automated alert notified the team at 09:10.
    S Oumar Sy identified the expired certificate and has since turned the renewal job back on.
    N Oumar Sy had disabled the renewal job during the February migration.
    S Mats Lindqvist is still working on a certificate expiry alert.
    C A 21-day expiry alert has been completed by Mats Lindqvist.
    S The postmortem's author has yet to begin auditing other disabled jobs.
    C Devika Raman's audit found several other disabled jobs.
    S No order was charged twice during the incident.
    N Affected customers were emailed an apology and no orders were double-charged.
    S The on-call engineer initially blamed a deploy that turned out to be unrelated.
    N The new certificate installed at 09:52 is valid for one year.
    N The outage cost the company an estimated 31,000 euros in sales.
- documents:
    - |
      Halvorsen Marine Supply: third-quarter results (USD millions)

      | Segment | Q3 this year | Q3 last year | Operating profit, Q3 this year |
      |---|---|---|---|
      | Engines | 84.0 | 70.0 | 9.1 |
      | Electronics | 45.5 | 48.2 | 11.4 |
      | Services | 20.5 | 16.8 | (1.2) |
      | Total | 150.0 | 135.0 | 19.3 |

      The first two columns show revenue. Engine sales rose on a large ferry order. Electronics was held back by a shortage of displays, which management expects to ease by spring. Net debt fell to $62 million from $75 million at the end of June. The board has proposed a dividend of $0.18 per share, subject to a shareholder vote on December 4. Full-year revenue guidance is unchanged at $570 to $590 million.
  claims: |
    S Halvorsen's third-quarter revenue grew about 11% year over year to $150 million.
    C Halvorsen's total revenue for this year's third quarter was $135 million.
    S Electronics was the only segment whose revenue declined.
    C All three segments grew revenue compared with last year.
    S Engine revenue climbed 20%, helped by a big ferry order.
    N Engine sales rose on a large ferry order from a Norwegian operator.
    S Electronics earned more operating profit than Engines despite lower sales.
    C Engines was the most profitable segment, with an operating profit of $11.4 million.
    S The Services segment lost $1.2 million at the operating level.
    C Services posted an operating profit of $1.2 million.
    S Net debt is down $13 million since the end of June.
    C Net debt fell by $62 million during the quarter.
    S Shareholders still have to vote on an 18-cent dividend.
    C Shareholders have approved a dividend of $0.18 per share.
    S Management anticipates that the display shortage will let up by spring.
    N The display shortage was caused by a fire at a supplier's plant.
    S The company kept its full-year revenue outlook.
    C The company raised full-year revenue guidance to between $570 and $590 million.
    S Engines accounted for more than half of quarterly revenue.
    N Services lost money because of the cost of hiring new technicians.
- documents:
    - |
      Clinic note, 14 October
      Patient: Rosalind Achebe, 58 F. Seen by Dr. Kenji Morita.

      S: Dry cough for 3 weeks, worse at night. Denies fever, chest pain or weight loss. Started lisinopril 10 mg five weeks ago. Quit smoking 12 years ago. Mother had lung cancer. Allergy: sulfa drugs (rash).

      O: BP 132/84, pulse 72, temp 36.8 C, SpO2 98%. Lungs clear. No leg swelling.

      A: Cough, probably due to lisinopril. Reflux is less likely but not excluded.

      P:
      1. Stop lisinopril. Start losartan 50 mg daily.
      2. Chest X-ray only if the cough persists beyond 4 more weeks.
      3. Flu vaccine offered; patient declined.
      4. Home BP log, return in 6 weeks.
  claims: |
    S Rosalind Achebe has had a dry cough for three weeks that is worse at night.
    C Ms. Achebe has been coughing for five weeks.
    S The patient reported no fever, chest pain or weight loss.
    C The patient presented with cough, fever and chest pain.
    S Dr. Morita considers lisinopril the likely cause of the cough.
    C Dr. Morita has ruled out reflux.
    S The plan replaces lisinopril with 50 mg of losartan a day.
    C The patient is to take losartan 10 mg daily in place of lisinopril.
    S She is a former smoker whose mother had lung cancer.
    N She has a personal history of lung cancer.
    S A chest X-ray will be done only if the cough lasts more than four further weeks.
    N A chest X-ray showed clear lungs.
    S Ms. Achebe turned down a flu shot.
    N Ms. Achebe declined the flu vaccine because of a past reaction.
    C She received a flu vaccine at the visit.
    S Sulfa drugs give the patient a rash.
    S The cough began about two weeks after she started lisinopril.
    N The cough resolved after she switched to losartan.
    S She is to track her blood pressure at home and come back in six weeks.
    C Her pulse was 98 and her blood pressure was 132/84.
- documents:
    - |
      Birchmere Community Garden committee, minutes of 2 April
      Present: Yolanda Pires (chair), Anwar Siddiq (treasurer), Greta Voll, Hyun-woo Bae
      Apologies: Colm Feeney

      1. Finances. Anwar reported a balance of £2,340. Seven of 48 plot holders have not paid.
      2. Fees. Greta proposed raising the annual fee from £30 to £40. The motion failed, 1 to 3.
      3. Shed. Two quotes were received for the roof: Tarn Builders £880, Okoro & Sons £1,050. The committee chose Okoro because they can start in April.
      4. Bees. Hyun-woo asked whether hives could be kept by the north fence. Deferred until the insurer replies.

      Actions
      - Anwar: send reminders by 9 April
      - Yolanda: write to the insurer
      - Greta: book the roofer

      Next meeting 7 May.
  claims: |
    S Four committee members attended the meeting, and Colm Feeney was absent.
    C Colm Feeney chaired the April meeting.
    S The committee rejected Greta Voll's proposal for a £10 fee increase.
    C The annual fee will rise from £30 to £40.
    S The committee picked the more expensive roofer because it could begin in April.
    C Okoro & Sons was chosen because its quote was the lowest.
    S Most plot holders have paid.
    C Only seven of the 48 plot holders have paid.
    S No decision on beehives will be made until the insurer responds.
    C The committee approved hives by the north fence.
    N Hyun-woo Bae, an experienced beekeeper, asked about keeping hives by the north fence.
    S The chair is responsible for contacting the insurer.
    C Hyun-woo was assigned to write to the insurer.
    S The treasurer is to send reminders within a week of the meeting.
    N Anwar sent reminders to plot holders on 9 April.
    S Tarn Builders quoted £170 less than Okoro & Sons.
    N The shed roof was damaged in a winter storm.
    S Action item: Greta to arrange the roofer.
    N The balance of £2,340 is higher than it was a year ago.
    S The committee meets again in early May.
- documents:
    - |
      Reviews: Nimbra K2 electric kettle

      ★★★★★ Paulo R.: Boils a full litre in under three minutes. Lid is a little stiff but I'd buy it again.

      ★★☆☆☆ Shirin T.: Began leaking at the handle after two months. Support offered a replacement, but I asked for a refund and am still waiting for it.

      ★★★★☆ Edda M.: Fast, and it looks lovely. The beep is loud enough to wake my baby and you can't turn it off.

      ★☆☆☆☆ Kwabena O.: Plastic taste that never went away, even after vinegar. Returned it and got my money back in three days.

      ★★★★☆ Jun L.: Bought it for my father, who loves the big buttons. I read that some units leak but his hasn't. Annoying beep.
  claims: |
    S Two reviewers complained about the kettle's beep.
    C Every reviewer complained about the beep.
    S Paulo and Edda both praised how quickly the kettle works.
    S Shirin's kettle started to leak after a couple of months.
    C Jun's father's kettle leaks at the handle.
    S Shirin was offered a replacement but requested her money back instead.
    C Shirin received a refund within three days.
    S Vinegar did not get rid of the plastic taste for Kwabena.
    C Kwabena removed the plastic taste with vinegar.
    S Three of the five reviews give at least four stars.
    C Most of the reviewers gave the kettle two stars or fewer.
    S Despite a somewhat stiff lid, Paulo would purchase the kettle again.
    N Paulo has bought a second kettle for the office.
    S According to Edda, the beep cannot be disabled.
    N Jun's father likes the big buttons because his eyesight is poor.
    S Jun purchased the kettle for a parent.
    C The lowest rating came from the customer whose kettle leaked.
    S The one-star reviewer sent the kettle back and was refunded.
    N Nimbra has acknowledged a defect in the handle seal.
    N Reviewers consider the kettle good value for the price.
- documents:
    - |
      Westhaven Police Department, incident report 24-1187
      Reporting officer: Sgt. Alma Quintero

      At 22:40 on 3 August I responded to a disturbance at the Copper Finch bar. Bartender Niall Brophy stated that a customer, Victor Danjuma, threw a stool that broke a mirror after being refused service. Danjuma denied throwing anything. He said he tripped over the stool and that Brophy then shoved him. Brophy denied touching him.

      A witness, Mei Castellano, heard glass break but had her back to the bar and did not see how it happened. I observed a cracked mirror and a small cut on Danjuma's left hand. He declined medical treatment. The owner estimates the damage at $600 and will supply camera footage on Monday. No arrest was made. Danjuma left by taxi.
  claims: |
    S Niall Brophy accused Victor Danjuma of breaking a mirror by throwing a stool.
    N Victor Danjuma threw a stool at the mirror after being refused service.
    S Danjuma maintained that he had tripped over the stool.
    C Danjuma admitted throwing the stool.
    S Danjuma alleged that the bartender pushed him, which the bartender denied.
    C Brophy told police that Danjuma had shoved him, and Danjuma denied touching him.
    N Brophy shoved Danjuma.
    S Mei Castellano did not see how the glass broke.
    C Mei Castellano saw Danjuma trip over the stool.
    S Sgt. Quintero noticed a minor cut on Danjuma's hand.
    C The officer observed a small cut on Brophy's left hand.
    S Nobody was arrested, and Danjuma took a taxi from the scene.
    C Danjuma was arrested for causing $600 of damage.
    S The bar's owner put the damage at around $600.
    C Sgt. Quintero made the $600 damage estimate, not the owner.
    S The owner is due to hand over video on Monday.
    N Camera footage confirmed the bartender's account.
    S Danjuma refused medical care.
    N Danjuma was refused service because he was drunk.
    S The two men gave conflicting accounts of the incident at the Copper Finch.
- documents:
    - |
      {
        "order_id": "A-77310",
        "customer": {"name": "Farida Haddad", "tier": "silver", "marketing_opt_in": false},
        "placed": "2024-02-09",
        "items": [
          {"name": "Trail backpack 30L", "qty": 1, "unit_price": 89.00, "status": "delivered"},
          {"name": "Wool socks", "qty": 4, "unit_price": 12.50, "status": "shipped"},
          {"name": "Headlamp", "qty": 2, "unit_price": 24.00, "status": "backordered"}
        ],
        "shipping": {"city": "Tucson", "method": "ground", "fee": 0, "signature_required": true},
        "billing": {"city": "Denver", "method": "gift_card", "paid": true},
        "gift_wrap": false,
        "coupon": null,
        "return_request": {"item": "Trail backpack 30L", "reason": "wrong color", "state": "pending_review"}
      }
  claims: |
    S Farida Haddad placed order A-77310 on February 9, 2024.
    C Order A-77310 was placed on September 2, 2023.
    S Only the backpack has been delivered so far.
    C All the items in the order have shipped.
    S The two headlamps are on backorder.
    C The wool socks are backordered.
    N The backordered headlamps are expected in March.
    S The socks come to $50 in total.
    C The customer ordered four headlamps at $24 each.
    S The order goes to Tucson by free ground shipping.
    C The order ships to Denver and is billed to Tucson.
    S Haddad paid with a gift card and did not use a coupon.
    N Haddad paid with a gift card that she got for her birthday.
    S She has asked to return the backpack because of its color.
    C Her return of the backpack has been approved.
    S Delivery requires a signature.
    C The customer has opted in to marketing messages.
    S The backpack has the highest unit price in the order.
    N Shipping was free because Haddad is a silver-tier customer.
    S The order is not gift wrapped.
