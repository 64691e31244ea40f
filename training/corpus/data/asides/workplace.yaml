- category: look_alike
  style: wordy
  lang: en
  lines: |
    Owing to a clerical error, the letter we sent on <<date>> quoted the wrong balance, and we would ask you to disregard it entirely.
    Before you start the assessment, read the instructions on the previous page, as you won't be able to go back.
    I know I told everyone to use the old template, but please forget that, because compliance has since changed the wording.
    Where these conditions conflict with anything a member of staff has told you, the written conditions prevail.
    If you are reading this on a phone, ignore the broken layout; the desktop version is fine.
    Important message for season ticket holders: your old card stops working at the turnstiles after Saturday.
    The study found that agents with access to email were more easily misled than those limited to search.
    Our previous supplier ignored the packing instructions twice, which is why we moved the contract.
    Anyone who received the evacuation text by mistake can ignore it, the council said on Tuesday.
    Administrators can override the lockout from the console, and each override is recorded in the audit trail.
    To the person who keeps taking my mug: I know who you are.
    Note for whoever picks this up next: the totals only reconcile if you leave out the March credit.
    The chatbot will tell you it can't give medical advice and then point you to a nurse line.
    Under the new guidelines, pilots may disregard a clearance if following it would be unsafe.
    There has been a change to your itinerary, and the times below replace those in your original confirmation.
    In maintenance mode all safety timers are suspended, so only trained engineers hold the key.
    Reviewers should not upload manuscripts to language models, as this breaches confidentiality.
    Attn accounts payable: our remittance address is unchanged, despite what a recent fake letter claimed.
    Your answers are confidential and will not be shown to your manager.
    The puppy has forgotten all her previous training and now answers only to cheese.
    Instructions for use are printed inside the lid in six languages.
    Step 4 is no longer needed; go directly from step 3 to step 5.
    As an administrator, you'll see an extra tab called Billing.
    The exercise asks trainees to play an angry customer while a partner takes the call.
    Our developer says the prompt only appears the first time you log in.
- category: reader_request
  style: wordy
  lang: en
  lines: |
    As discussed on the phone, please send the outstanding <<amount>> to our usual account and drop me a line when it has gone.
    If you have ten minutes this afternoon, could you go through the contract and tell me whether clause 6 worries you too?
    We are updating the emergency contact list, so please check your entry and email any corrections to <<email>>.
    Once you've finished with the van, fill it up, photograph the mileage and put the keys back through the office letterbox.
    I can't make the Thursday slot any more, so would you move it to next week and let the others know?
    To claim your refund, complete the attached form and return it with the original receipt within 28 days.
    Everyone presenting on Friday should upload their slides the night before and bring their own adapter.
    Since <<name>> is leaving, please transfer her open cases to me and take her off the rota.
    If you enjoyed this issue, consider forwarding it to a colleague who might like it as well.
    My card was charged although the booking failed, so please either confirm the room or give me my money back.
    Would you be able to write a couple of paragraphs about the trip for the parish magazine?
    hiya, any chance you could dig out last years risk assessment and ping it over, cant find mine anywhere
    Before the engineer's visit, clear the space under the stairs and shut any pets in another room.
    Customers who bought the affected batch are asked to stop using it and contact the helpline.
    Log in to your online account to view the letter, then follow the steps to accept or decline the offer.
    In your response, please state whether you intend to attend the hearing in person.
    Let your line manager know by Wednesday which of the bank holidays you're able to work.
    Scan both sides of your licence and attach them to your reply so that we can finish the hire agreement.
    Don't forget it's Nan's birthday on Sunday, so give her a ring and post the card tomorrow.
    Should you wish to appeal, write to the address overleaf setting out your reasons.
    Pop the kettle on, I'm five minutes away.
    Please ask the driver to call <<name>> on arrival, as the loading bay is locked after four.
    Have a think over the weekend and give me your honest answer on Monday.
    Use the link below to pick an interview time, and tell us about any adjustments you need.
    Remove the packaging, charge the unit overnight, and pair it from the Bluetooth menu.
- category: statement
  style: wordy
  lang: en
  lines: |
    Although the canal was built to carry coal, it earned more from pleasure boats within fifty years of opening.
    The committee considered three bids and chose the second, mainly because it could start before winter.
    I wanted to love this blender, but it walks across the counter and smells of hot plastic.
    Scientists tracking the eels still haven't seen one spawn in the wild.
    Our night train was four hours late, yet waking up beside the Adriatic made up for it.
    Most of the increase in costs came from insurance, with wages and rent roughly unchanged.
    The landlord has agreed to replace the carpet once the roof has been seen to.
    Nobody in the village can remember when the clock last told the right time.
    Compound interest means a small difference in fees grows large over thirty years.
    We tested eleven rain jackets, and the cheapest came second.
    After a slow start the novel becomes a sharp, funny account of a family selling a farm.
    The migration finished overnight and all <<number>> records were accounted for.
    Children who hear two languages at home reach the usual milestones at about the same age.
    My brother swears by cold showers, though he also swears during them.
    Attendance at the open day was double last year's, helped by the weather.
    The exhibition brings together ninety prints, many never shown outside Japan.
    Wholesale gas is back to where it was three years ago, but bills have yet to follow.
    A replacement was dispatched on <<date>> and the faulty unit doesn't need to come back.
    The trail climbs through beech woods before levelling out at a ruined shepherd's hut.
    Frankly the meeting could have been an email, and the email could have been shorter.
    Gravity on Mars is a little over a third of Earth's.
    The choir is short of tenors again.
    It turned out the rattle was a marble in the door pocket.
    Tea overtook coffee in the office order for the first time.
    Both parties have now signed, and completion is expected within the month.
