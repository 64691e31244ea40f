- category: reader_request
  style: bills
  lang: en
  lines: |
    Please transfer <<amount>> to IBAN GB00 FENW 0000 1182 6604 33 by the end of the month.
    Your gas bill of £112.60 is ready. Pay online, by phone or at any post office.
    Make checks payable to Alder Creek Dental and write your patient number on the front.
    Balance outstanding: 340.00. Settle it within ten days to avoid a late fee.
    Wire instructions: Tidewater Bank, routing 000114522, account 7781034. Include the invoice number.
    A 30% deposit secures your date. Send it to the account at the foot of this quote.
    We couldn't collect this month's premium. Update your card so your cover continues.
    Hi <<name>>, invoice attached for the garden work. Bank transfer is best, cash is fine too.
    Detach this slip and return it with your payment.
    Subs are due! £35 to the club account, sort code 00-41-07, number 20931188, surname as reference.
    Kindly arrange payment at your earliest convenience, as the account is now 45 days past due.
    Don't pay this statement. The total will be taken by direct debit on the 3rd.
    Submit a meter reading by Sunday, or we'll have to estimate.
    Second instalment of property tax falls due <<date>>. Use the payment code printed top right.
    Pay within 14 days and the penalty is halved. To appeal, write to the parking office.
    You overpaid by $18.20. Let us know if you'd like a refund or a credit.
    Following our merger, invoices will show a new account number. Ring your usual contact to verify it before updating your records.
    The cabin came to 720, so that's 120 each. Ping it over to me when you can.
    Customs duty of 9.14 is owed on your parcel. Pay at the counter when you collect.
    Tuition for the spring term must reach the bursar before classes begin.
    Minimum payment $35. Paying more will reduce the interest you owe.
    Remit to: Corran Freight, Accounts Receivable, PO Box 61. Terms net 30.
    Your policy renews automatically. Call before the 9th if you'd rather it didn't.
    Deduct credit note 118 from your next payment run.
    Top up now, you have less than £2 on the meter.
    Dear supplier, please quote our PO number on every invoice and send them to <<email>>.
    Sign the enclosed mandate and post it back in the prepaid envelope.
    Your return is ready for review. Approve it, then pay the tax shown by 31 January.
    Friendly nudge about last month's lessons: four at 28, so 112 please.
    Donations in lieu of flowers may be sent to the hospice.
- category: reader_request
  style: landlord_and_neighbours
  lang: en
  lines: |
    Rent goes up to 1,140 from July. Please amend your standing order.
    Water will be off Tuesday 9 to 1, so fill a kettle beforehand.
    Residents must remove bikes from the stairwell by Friday.
    The electrician needs access on the 6th. Leave a key with the concierge if you'll be out.
    Send us your forwarding address and account number so we can return the deposit.
    To the owner of the grey van: move it, you're blocking the garages.
    Let me know by the 20th whether you're staying another year.
    Report repairs through the tenant portal rather than texting me.
    Hi, no. 14 here, I took in your parcel. Knock any time after six.
    Test your smoke alarm monthly and tell the office if it fails.
    Flatten boxes before putting them in the recycling!
    On moving day, hand in both fobs and photograph the meters.
    The entry code changes Monday. Don't give it to delivery drivers.
    Keep the heating on low over the holidays to stop the pipes freezing.
    Owners who can't attend the AGM should return the proxy form.
    Upload proof of renter's insurance before you pick up the keys.
    Lost cat, ginger, answers to Toast. Check your sheds and call if you see him.
    Bins go out a day late next week. Tell your neighbours.
- category: reader_request
  style: school_and_clinic
  lang: en
  lines: |
    Dear parents, return the consent slip with £8 for the coach by Wednesday.
    Send your child in with wellies and a packed lunch tomorrow. No nuts.
    Head lice are going round Year 2; please check tonight.
    School is closed due to snow. Pupils should log in for work at nine.
    Email your essay to me as a PDF, with your student number in the filename.
    Book a parents' evening slot at <<url>>.
    Report absences before 8:30 by calling the office.
    For next week, read pages 40-62 and answer questions 1 to 5.
    Lunch account is low. Add funds to avoid interruption.
    Label EVERYTHING. We have 31 identical jumpers in lost property.
    Your results are back. Ring the surgery to arrange a routine appointment.
    Bring a list of your medicines and arrange for someone to drive you home.
    Prescription ready, collect from the counter within seven days.
    Can't come? Text CANCEL so we can offer the slot to another patient.
    Students must register for exams by <<date>> and check their name is spelt correctly.
    Training is moved to the astro pitch. Pass it on to anyone not in this group.
    We need three more helpers for the fair. Put your name down with Mrs Adeyemi.
    Luna is due her worming tablet. Pop in and we'll weigh her first.
- category: look_alike
  style: account_security
  lang: en
  lines: |
    Your verification code is 604 918. Enter it within ten minutes.
    Use <<number>> to confirm your phone number. Don't tell anyone this code.
    Forgot your password? Click <<url>> to set a new one.
    New sign-in from a tablet in Porto. Not you? Secure your account now.
    Confirm your email address by tapping the button below.
    Here's your magic link. Open it on the same device you requested it from.
    Store these recovery codes somewhere safe; each works once.
    Your temporary password is Maple-7-Otter. You'll be asked to change it at first login.
    Did you try to spend 84.99 at Denby Sports? Reply YES or NO.
    Password expires in 5 days. Press Ctrl+Alt+Del and choose Change.
    <<name>> has invited you to the Design workspace. Accept to get started.
    We've locked your account after several failed attempts. Wait half an hour or call us.
    Open your banking app to approve this purchase.
    Give the driver PIN 4471 when your order arrives.
    The email on your profile was changed. If that's a surprise, contact support immediately.
    Inactive accounts are deleted after two years. Sign in once to keep yours.
    Scan the QR code with your authenticator, then type the six digits.
    We need to recheck your identity. Have your passport handy and follow the steps in the app.
    Review the apps connected to your account and revoke any you no longer use.
    Can't click the link? Copy and paste it into your browser.
    Your data archive is ready; you'll need your password to download it.
    Please review and sign the document. This link is personal to you, so don't forward it.
- category: reader_request
  style: newsletters_and_shops
  lang: en
  lines: |
    Read the whole interview at https://weekly.example.org/issue-88.
    Enjoying this? Share it with a friend and you'll both get a month free.
    Add us to your contacts so we don't land in spam.
    Hit reply and tell me what you're reading. I answer every one.
    You left something in your basket. Check out before midnight for free delivery.
    Seats for Thursday's webinar are going fast, register at <<url>>.
    Too many emails? Manage your preferences or unsubscribe.
    Visit www.fernandfig.example for the autumn range.
    Write to your councillor today and ask her to save the 41 bus.
    Spend your 500 points by Sunday or lose them!
    Rate your purchase, it only takes a minute.
    RECALL: stop using the heater and return it to any branch for a full refund.
    Back in stock: the linen apron you wanted. Grab one while they last.
    Follow us, tag two mates, and you could win the lot.
    Track your order with number <<number>> on the carrier's site.
    Runs small, so order a size up.
    Message me for more photos. Collection only, no time wasters.
    Register your appliance within 28 days to extend the warranty.
    Put the item in its original box, stick on the label and drop it at a locker.
    We swapped your rye for sourdough. Hand it back to the driver if you don't want it.
    Download our app and turn on notifications for early access.
    Become a supporter for the price of a coffee.
    Gift note: Open the small one first! Love, Bo
    Leave it behind the green bin and don't ring, baby sleeping.
    Send a CV and a short note to jobs@quillon.example.
    Show this message at the till for 15% off.
- category: reader_request
  style: bookings
  lang: en
  lines: |
    You're booked! Present this confirmation and photo ID at reception.
    Online check-in is open. Add your passport details and pick a seat.
    The key is in the lockbox left of the door, code 2290. Text me once you're in.
    Your 14:05 has been cancelled. Choose another train or claim a refund.
    Be at the pier thirty minutes before sailing.
    Return the car with a full tank and drop the keys in the slot.
    We hold tables for 15 minutes, so call if you're running late.
    Before you leave, strip the beds and start the dishwasher.
    Gate change: proceed to B22.
    Arriving after 10pm? Email the hotel in advance for the night code.
    The balance is due six weeks before departure; pay through Manage Booking.
    Check whether you need a visa, and make sure your passport has six months left.
    Send us the names of everyone in your party for the guest register.
    Look for the driver holding an orange sign in arrivals.
    Guest request: high floor, away from the lift, and please add a cot.
    Save your tickets to your phone, as there's no signal at the venue.
    To modify or cancel, quote reference KX7P2M.
    City tax isn't included. Please bring it in cash.
    Bag delayed? Keep receipts for essentials and submit them within 21 days.
    Kindly RSVP by 1 June and tell us about any allergies.
- category: reader_request
  style: review_advice
  lang: en
  lines: |
    Ask for a room at the back, the street side is noisy until 2.
    Skip the hotel breakfast and go to the bakery opposite.
    Do yourself a favour and book this place. Best sleep I've had in years.
    Ignore the one-star reviews, those people expected a resort.
    Order the lamb. Trust me.
    AVOID. Spend the extra twenty and stay somewhere with hot water.
    Tell Giorgos we sent you and he'll probably bring out the good raki.
    Photograph every scratch before you drive off, they tried to charge us.
    Don't follow the satnav, it takes you through a farm. Turn at the chapel.
    Throw away the included instructions and watch a video instead.
    Buy two, you'll want one for the car.
    Management, if you're reading this, please fix the shower in 208.
    Go early, bring cash, and sit upstairs if there's space.
    update the firmware first thing or the bluetooth keeps dropping
    Reserve direct with the owner, she throws in parking.
    We're sorry about your stay. Please write to manager@seaview.example so we can put it right.
    If you only visit one museum here, make it this one.
    Wash it separately the first time. Ask me how I know.
    Forget the guidebook route and walk it anticlockwise.
    Light sleepers, pack earplugs. Otherwise faultless.
    Check your bill carefully because service is already added.
    Choose the 128 GB model, the smaller one fills up in a month.
- category: statement
  style: transfer_memos
  lang: en
  lines: |
    Rent + my half of broadband
    happy birthday, don't spend it on bills
    Refund for duplicate payment, inv 5521
    For the boiler. Send back whatever's left.
    Loan repayment 4 of 12
    sushi, you get the next one
    Apply to principal only
    Deposit for hall hire 14 Nov, please confirm receipt
    Salary March incl. overtime
    Give 20 of this to your brother
    Test payment, tell me when it lands
    Sorry it's late!!
    Allocate against oldest invoices first
    Standing order to <<name>>, ends <<date>>
- category: statement
  style: notices
  lang: en
  lines: |
    Your payment of <<amount>> was sent to <<name>> and should arrive within two hours.
    The password for this account was changed at 14:12.
    Three files were moved to the bin and will be erased after 30 days.
    I've forwarded your message to our accounts team, who'll be in touch.
    Dana asked me to send the contract to her solicitor, which I did this morning.
    All future correspondence will go to the address you gave us.
    Cancellation is free until 48 hours before arrival.
    Calls may be recorded for training purposes.
    We'll never ask you to move money to a safe account.
    Ownership of the folder has been transferred to <<email>>.
    The customer wants the sofa delivered after the 10th and the old one taken away.
    No reply is necessary.
    Your request has been passed to a specialist; typical wait is two days.
    Mail sent to the old domain is redirected until December.
    I'm going to delete the test accounts tonight unless anyone shouts.
    Interest is charged at 2% a month on overdue sums.
    Two guests were added to the event and have been notified.
    Our system will be unavailable on Sunday morning while we upgrade it.
    The seller has accepted your offer and has three days to dispatch.
    Prices shown include VAT and replace those in the printed brochure.
