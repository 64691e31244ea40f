- category: reader_request
  style: work_mail
  lang: en
  lines: |
    Hi Corinne, the auditors arrive on Monday. Would you gather the last three bank statements and put them in their folder? I'll handle the rest.
    Following our call, I've attached the draft scope. Mark up anything you disagree with and I'll turn it round by Thursday.
    Dear Mr Halloran, we cannot complete without your signature on page 6. Kindly have it witnessed and post the original to our office.
    Mateo is taking over this account from me. Include him on everything from now on, and take me off the weekly report.
    Change of plan: the client is coming to us. Cancel the taxis and see if the boardroom is free.
    Before you send the newsletter, swap the header image. We don't have the rights to that one.
    I promised Ilse an intro. Are you happy for me to give her your number? Say no if you're swamped.
    Looks like the attachment got stripped. Try zipping it, or pop it on the drive and send me the link.
    Thanks for applying. Pick a half-hour slot from my calendar and send over two writing samples in advance.
    As discussed, please raise a purchase order for 40 chairs. Delivery to the Bristol office, attention Femi.
    We're migrating mailboxes this weekend. Save any drafts, sign out on Friday evening and leave your laptop plugged in.
    Annual reviews open today. Write a short self-assessment and nominate three peers by the 19th.
    The venue needs final numbers. Count up the yeses and email them to events@oldmill.example, copying me.
    Apologies, I gave you the wrong cost centre. Use 7710 instead and resubmit.
    I'm off from tomorrow. If Brightwell call, tell them the samples shipped and give them the tracking number.
    Could you go through the attached list and strike out anyone who's left? It hasn't been touched since 2023.
    Great work on the pitch. Write up what you learned while it's fresh and share it at Friday's all-hands.
    Finance closes the books on the 3rd. Anything unbilled needs to be with Tendai by then, no exceptions.
    Our records show you still have a loan monitor. Bring it back to the service desk or let us know you need it longer.
    Would you write me a reference? A paragraph is plenty, and it can go straight to admissions@college.example.
    One more thing, and sorry for the drip feed: put the totals in euros too.
    Heads up that the regulator has asked for our complaints log. Don't delete or alter anything until Legal says so.
    Siobhan, summarise the three bids on one page for me. I won't have time to read them on the plane.
    The PDF is protected, I'll text you the password. Confirm once you've got it open.
    Please treat the reorg as confidential until Tuesday. Refer any press calls to Anika.
    We're updating the emergency phone tree. Reply to me only, not all, with your mobile number.
    I've pencilled in the 14th. Check with your side and send an invite if it works.
    Your stand is number 52. Ship materials to the hall no earlier than the 2nd, and mark every box with your company name.
    Since Roland is ill, can you chair? Just follow the agenda and stop Geoff talking about parking.
    Attached are the proofs. Look closely at the phone numbers, then reply APPROVED so we can go to print.
    My invoice from October seems to have slipped through. Would you chase it with your accounts people?
    For the insurance renewal I need every laptop's serial number. It's on the sticker underneath. Add yours to the sheet.
    Hold the shipment! Customer has changed the colour. Wait for a new pick list from Dee.
    Congratulations on the offer. To accept, sign electronically and complete the tax form in the same envelope.
    Do you still have the slides from the Oslo talk? I'd love to borrow the map, with credit of course.
    Let the warehouse know we're expecting nine pallets, and have them count before signing.
    Our intern finishes Friday. Collect her pass, and remember to move her documents into the team space.
    It would help enormously if you could fill in the blanks in section 4. Guesses are fine for now.
    Professor, may I have a two-day extension? I've attached a note from the health centre.
    To all drivers: the ring road is shut from six. Use the north gate and radio in when you're clear.
- category: reader_request
  style: friends_and_family
  lang: en
  lines: |
    Landed! Put the kettle on, I'll be there in forty.
    can u send me mums address, i want to post her something
    Dad's 70th is the 12th. Dig out any old photos and email them to me for the slideshow.
    I've booked the cottage. Everyone owes me 95, details same as last time.
    Dinner's in the fridge, 20 mins at 180. Do your homework BEFORE the console.
    Watch this when you're on your break, it's exactly your dog: clips.example.net/v/88a
    Would you feed the fish while we're away? A pinch a day, however much they beg.
    tell your sister to ring me
    We're getting married! Keep it off social media until we've told Nan.
    Grab me a coffee if you're passing. Flat white, I'll pay you back.
    Send the money to my new bank btw, I closed the old one. I'll show you the details on Sunday.
    Don't wait up. Lock the back door though.
    Pick a film and I'll bring snacks. Nothing with sharks.
    Have you got Leo's number? Mine vanished with the old phone.
    Delete that picture of me immediately, I look like a potato
    Bedtime is 7:30, one story only. Call us if her temperature goes up.
    I'm running the half marathon for the lifeboats. Sponsor me at <<url>> if you can spare a fiver.
    Let me know you got home safe x
    Check the glovebox, I think I left my glasses in your car.
    Remind Grandad the clocks go back tonight.
    Bring a chair and something for the barbecue. Kids welcome, park on the verge.
    Whatever you do, don't mention the wedding to Carol.
    pls print my ticket, its in ur inbox
    Help me think of a name for the quiz team. Last week's got us told off.
    Add me to the family calendar, I keep missing things.
    When the man comes about the roof, show him the stain in the spare room and get a price in writing.
    Try the library for that book before you buy it.
    Sell my ticket if you find a taker. I can't get the night off.
    Say hi to everyone from me and save me some cake.
    Look at flights for the second week of May and tell me if I'm dreaming.
- category: reader_request
  style: task_titles
  lang: en
  lines: |
    Email Q2 forecast to Gwen
    Create a shared folder for the Hartley bid
    Pay electricity (due 18th)
    Invite new hires to Friday lunch
    Book hotel in Ghent, 2 nights, near station
    Remove ex-staff from the alarm call list
    Draft blog post on the depot opening
    Send Femi the door codes
    Reschedule optician
    Update billing address with phone company
    Collect feedback from pilot users and write it up
    Back up laptop; wipe the old one before selling
    Order flowers for Anika, deliver Thurs
    Post the vacancy on two job boards
    Reply to the solicitor re boundary
    Set up recurring payment for nursery fees
    Compare broadband deals
    Archive last season's campaigns
    Forward tax letter to accountant
    Rebalance pension, sell the small holding
    Download statements for mortgage broker
    Text Kev about lift on Sat
    Renew domain + check card on file
    Prepare three questions for the panel
    Share holiday album with in-laws
    Get W-9 from the photographer
    Chase refund from airline (ref 8841)
    Turn off auto-renew on antivirus
    Make seating plan. Keep uncles apart.
    Export contacts before the phone goes back
    Read the lease properly
    Approve timesheets, then run payroll
    Leave a review for the movers
    Freeze the lost card and request another
    Find out who owns the analytics login
- category: look_alike
  style: company_notices
  lang: en
  lines: |
    IMPORTANT: your fixed rate ends on 30 September. Choose a new deal now or you'll move to our variable tariff.
    This is an automated message. Your mailbox is 95% full; empty the deleted items folder to keep receiving mail.
    Attention passengers: unattended bags will be removed. Keep your belongings with you.
    Note to the reader: figures are unaudited and should be read with the appendix.
    Before you continue, make sure you have your policy number to hand.
    System notice: the portal closes at 18:00 for maintenance. Save your work.
    Message from the administrator: stop storing videos on the shared drive.
    You must complete this step before we can release your order. It takes two minutes.
    Effective immediately, all visitors sign in at the east entrance. Escort them at all times.
    URGENT: boil tap water before drinking until further notice.
    To whoever opens up tomorrow: the alarm is playing up, so enter the code twice.
    Please read carefully and keep for your records.
    From now on, send purchase requests to Tendai rather than to me.
    Do not reply to this text. To stop alerts, change your settings in the app.
    Reminder for assistants: enter your director's travel in the shared diary by Thursday.
    Agents should offer a callback when the queue passes ten minutes. See your team leader with questions.
    Failure to respond within 28 days may result in your application being closed.
    We wrote to you in error last week. No payment is needed, and you can throw that letter away.
    Security update: a supplier exposed some customer emails. As a precaution, choose a new password and be wary of unexpected calls.
    By continuing to use the service you accept the revised terms. Read them at <<url>>.
    Last chance to claim your voucher. Enter the code from your receipt on our website.
    Payroll is moving to a new provider. Log in through the intranet and check your details carried over.
    If you're reading this on paper, check online for a newer revision.
    Stop! Have you attached your receipts? Claims without them are sent back.
    For the attention of the account holder: your overdraft limit is under review. Call us to discuss it.
    The fire alarm will be tested at eleven. Carry on as normal unless it rings for more than a minute.
    Beware of texts pretending to be us. Don't tap the link; forward them to report@harbour.example.
    Your trial ends tomorrow. Do nothing to stay on the free plan, or add a card to keep your reports.
    Priority task for all store managers: pull batch 2291 from the shelves and confirm by email.
    Once you have read this policy, tick the box to acknowledge it.
    Your new role starts on the 1st. You'll report to Anika and should hand over current cases by then.
    Jurors must not discuss the case or look it up online.
    Moderator note: keep it civil, and put sales posts in the weekly thread.
    Translation is provided for convenience. In case of doubt, refer to the Dutch original.
    Winners will be contacted by phone. Make sure your number is up to date.
- category: reader_request
  style: finance_back_office
  lang: en
  lines: |
    Please release the Corran payment today, they've put us on stop. Sunil has already countersigned.
    Reverse journal 4418 and repost it to prepayments.
    Client rang to move 5,000 from her savings to her current account. Call back to verify, then process.
    Refund the guest one night and waive the parking.
    Can you find out what this 212.00 from "TRV SVCS" is? Nobody's claimed it.
    Hold this invoice, quantities don't match the delivery note.
    Set up the new supplier using the form attached. Usual phone check on the bank details first.
    Write off anything under five pounds and send statements to the rest.
    Dear Sirs, please close the above account and send the remaining balance to me by cheque.
    I'd like to increase my monthly contribution to 250 starting in April.
    Split the fee 60/40 between the two departments.
    To fund your account, make a transfer from a bank in your own name using reference <<number>>.
    Your margin has fallen below the required level. Deposit funds or reduce your positions by 2pm.
    Provide three months of payslips so that we can progress your mortgage.
    Bill the travel separately, at cost, and attach the tickets.
    Petty cash is 11.40 short. Whoever bought stamps, put the receipt in the tin.
    Stop cheque 000418, it's been lost in the post.
    Employees wishing to join the share plan should return the election form to payroll.
    Shareholders may vote online using the control number on this card.
    Raise her credit limit to 8k as agreed at Tuesday's committee.
    Account name: Elm Court RTM\nIBAN: IE00 ELMC 0000 5521 0934 11\nPlease use your flat number as the reference.
    Cleaning, 6 hrs    90.00\nMaterials    12.50\nTotal    102.50\nPay by Friday please, thank you!
    Query the roaming charges with the network before we pay this one.
    Ask your employer to send contributions to the scheme number below.
    Round mine up to 50 and put the extra towards the tip.
- category: look_alike
  style: engineering_threads
  lang: en
  lines: |
    Staging is wedged again. Can someone with access restart the worker and post here when it's back?
    Don't deploy until I've finished the index build, should be 20 min.
    That key ended up in a screenshot. Revoke it and issue a new one, please.
    Breaking: `connect()` now returns a promise. Add `await` at every call site.
    DeprecationWarning: parse_all is deprecated, call iter_parse instead.
    Thanks for the report! Could you try the nightly build and see if it still happens?
    This issue has been quiet for 60 days. Leave a comment to keep it open.
    Coverage dropped by 1.2%. Add tests for the lines marked below.
    Please sign the contributor agreement so we can merge this.
    Cherry-pick onto release/4.2 as well, two customers are waiting.
    Ignore the whitespace changes, my editor got excited.
    Give Ola read access to the metrics database, she's debugging the checkout drop.
    Certificate for shop.example.com expires in 14 days. Renew it to avoid an outage.
    Acceptance: when a user deletes their account, send a confirmation and purge their uploads within 30 days.
    Steps: log in as a viewer, open Settings, press Save. Expected an error, got a blank page.
    Workaround for now is to clear cookies and reload.
    Back up your data before upgrading; this migration can't be undone.
    Postmortem action: add a disk alert and document the failover. Owner Kai.
    @deprecated Use formatMoney, which handles negative amounts.
    TODO(next sprint): email the owner when an import fails rather than swallowing it
    Flip the flag for 10% on Monday and watch the error rate.
    Send me the request ID and roughly when it happened, I'll dig through the logs.
    Missing peer dependency. Install react-dom 18 or newer.
    Drop the temp tables when you're done with them, we're paying for that storage.
    usage: resize [options] FILE\nTry 'resize --help' for more information.
    A reboot is required to finish installing updates.
    Read CONTRIBUTING first, and keep each PR to one change.
    Whoever's on call tonight: the 2am spike is the backup, don't panic.
    Could not find a config file. Create one with `init`, or point to it with -c.
    Bump the version, update the changelog, and I'll cut the release after lunch.
    Open the URL below in your browser and enter code WDJB-MJHT.
    Branch is protected. Open a pull request instead of pushing directly.
    Leave this assertion in. It has caught three real bugs.
    Docs team, mention the new limit on the pricing page when this ships.
    Query cancelled after 30s. Narrow the date range or add a filter.
- category: reader_request
  style: customers_writing_in
  lang: en
  lines: |
    Hello, I ordered the blue and got the green. Please send the right one and tell me what to do with this.
    TAKE ME OFF YOUR MAILING LIST. This is the third time of asking.
    My mother has passed away and I'm handling her affairs. Could you freeze the account and let me know which documents you need?
    Kindly move our booking to the following weekend, same room type if possible.
    The name on my ticket is misspelt. It should be Katharine with an a; can you correct it?
    i cant log in and the reset mail never comes, pls just call me
    Merge my two profiles, would you? The points are all on the old one.
    I don't recognise this transaction. Block the card and open a dispute.
    We'd like a quote for 200 printed mugs. Artwork is at <<url>>.
    Put a note on the order that the lift is out, so they send two people.
    Under data protection law I request a copy of everything you hold about me. Respond within one month.
    Please pass this to whoever looks after your website: the contact form is broken on phones.
    Add my husband as a named driver from Saturday and tell me what it costs.
    Don't close this ticket again, it is NOT fixed.
    Hold my deliveries from the 4th to the 18th, thanks.
    Would you match the price I found elsewhere? Screenshot attached.
    Just give me a straight answer: is it in stock or isn't it?
    Send the receipt to my work email so I can expense it.
    Our admin has left and nobody can get in. What do you need from us to make me the owner?
    Thank the night porter for us, he found my son's bear.
    Downgrade me to basic at the end of this cycle.
    One of us uses a wheelchair, so please arrange assistance at both airports.
    Reopen claim 70318, I have the second estimate now.
    Hi there, quick one. Resend the activation email, I binned it by accident.
    Tell your driver to shut the gate next time. We have sheep.
- category: statement
  style: record_fields
  lang: en
  lines: |
    Weekly check-in on open orders and staffing.
    Spotless room, slow lift, wonderful pastries.
    Invoice 7731 was paid in full on <<date>>. Thank you for your business.
    Marek shared "Depot costs" with you.
    Here are the notes from today. Nothing major, mostly dates.
    Out sick, back tomorrow hopefully.
    Your driver, Samir, is four minutes away in a white estate.
    Fixed in 2.4.1; the cause was a timezone mix-up.
    I told the tenant to send the rent to the agency from now on, and she has.
    Contains customer addresses, so access is limited to dispatch.
    Card ending 0092 was removed from your wallet.
    We were told to ask for Maria, and she was every bit as helpful as promised.
    Attendance is optional and the session will be recorded.
    The landlord has agreed to replace the oven but not the hob.
    Dividend reinvested: 3.114 units at 41.20.
    Caller wanted her password reset but failed the security questions. No changes made.
    Flight is on time, and bags will arrive on belt 6.
    Hand-thrown stoneware, dishwasher safe, each one slightly different.
    Nightly sync copied 412 records and skipped none.
    Views expressed are the author's own.
    I'll send the files to Ilse once she's signed.
    Registered in Scotland, company number SC000412.
    Your review is live and has helped 14 people.
    Meeting ended early because half the room had another call.
    Responses are cached for five minutes.
    A table for two is being held under the name <<name>>.
    Thanks for the quick turnaround, the client was delighted.
    This month: a new café, the bridge repairs, and your letters.
    Points can't be exchanged for cash.
    Her out-of-office says to try Colm, but he's away too.
    Parcel was handed to a neighbour at 11:42.
    The old instructions were confusing, so we rewrote them with pictures.
    Direct debit cancelled at the payer's request.
    Product designer in Leeds. Cyclist, bad baker, she/her.
    Version 1 of the API stopped accepting new keys in January.
- category: reader_request
  style: links_between_people
  lang: en
  lines: |
    The menu's at www.figandember.example, choose a main and tell me by Wednesday.
    Go to forms.example.org/parking and put your number plate in or you'll get fined.
    Check out Dee's new portfolio! dee-draws.example
    Everything you need is on the wiki under Onboarding. Start at the top and shout if a link's broken.
    Photos from Saturday are up at <<url>>. Download what you want before I take them down.
    For opening hours, see our website or call the branch.
    Sign the petition and pass it along: change-the-crossing.example.net
    Worth ten minutes of your day: <<url>>. Skip to the part about pricing.
    Fill out this poll so we can find an evening that suits everyone.
    Listen to episode 40 and then tell me I'm wrong.
    Slides and recording are now available; log in with the address you registered with.
    Here's the flat I mentioned, homes.example.com/22-weir. Ring them first thing, it'll go fast.
    View this email in your browser.
    Join the parents' group using the invite below, and say whose grown-up you are.
    Full terms at bank.example/terms. Ask in branch for a printed copy.
    Upload your headshot here by Friday and name the file after yourself.
    Have a play with the prototype and leave comments wherever you get lost.
    Tickets go on sale at ten sharp. Get four if you're through first.
    See the attached map for where to park, and avoid the bays marked in red.
    Nominate a colleague for the spring awards on the intranet homepage.
    Compare the two listings and tell me which you'd go for, I've gone cross-eyed.
    Follow the live results at scores.example.org from noon.
    Grab the installer from the IT page, not from a search engine.
    Missed last week's issue? Catch up in the archive.
    Use my referral link when you sign up and we each get a tenner.
    Browse the catalogue, jot down the item codes and phone your order through.
    Find your polling station by entering your postcode on the council site.
    Take a look at row 40 onwards, something's off with the dates.
    Subscribe to the fixtures calendar so changes show up automatically.
    Donate, volunteer or just come along: all the details are at <<url>>.
