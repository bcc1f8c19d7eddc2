<?xml version="1.0" encoding="UTF-8"?>
<!-- Example corpus. The sentences are model-written and model-labelled. -->
<corpus lang="en">
<lexelt item="bank.n">
<instance id="bank.1"><answer senseid="finance"/><context>Ask the <head>bank</head> whether there is a penalty for paying off the mortgage early.</context></instance>
<instance id="bank.2"><answer senseid="finance"/><context>Small businesses complain that the <head>banks</head> have made credit too expensive.</context></instance>
<instance id="bank.3"><answer senseid="river"/><context>Dense forest crowds both <head>banks</head> for the last hundred miles to the delta.</context></instance>
<instance id="bank.4"><answer senseid="river"/><context>Someone had left a pair of boots and a fishing rod on the <head>bank</head>.</context></instance>
<instance id="bank.5"><answer senseid="river"/><context>Engineers will reinforce the collapsed <head>bank</head> with stone before the winter floods.</context></instance>
<instance id="bank.6"><answer senseid="river"/><context>Kingfishers nest in tunnels which they excavate in steep earth <head>banks</head> above the stream.</context></instance>
<instance id="bank.7"><answer senseid="finance"/><context>We waited in line at the <head>bank</head> for half an hour just to change some coins.</context></instance>
<instance id="bank.8"><answer senseid="river"/><context>In spring, melting snow fills the stream to the top of its <head>banks</head>.</context></instance>
<instance id="bank.9"><answer senseid="river"/><context>The property extends from the road to the western <head>bank</head> of the creek.</context></instance>
<instance id="bank.10"><answer senseid="finance"/><context>I opened a savings account at the <head>bank</head> across from the post office.</context></instance>
<instance id="bank.11"><answer senseid="finance"/><context>Deposits at licensed <head>banks</head> are insured up to a limit set by law.</context></instance>
<instance id="bank.12"><answer senseid="finance"/><context>The <head>bank</head> turned down our mortgage application because my income varies too much from month to month.</context></instance>
<instance id="bank.13"><answer senseid="river"/><context>Follow the path along the left <head>bank</head> until you reach a wooden footbridge.</context></instance>
<instance id="bank.14"><answer senseid="river"/><context>Cattle coming down to drink have trampled the <head>bank</head> into a swamp.</context></instance>
<instance id="bank.15"><answer senseid="finance"/><context>A spokeswoman for the <head>bank</head> said that no customer data had been exposed.</context></instance>
<instance id="bank.16"><answer senseid="finance"/><context>Is the <head>bank</head> open on Saturday mornings, or should I go at lunchtime?</context></instance>
<instance id="bank.17"><answer senseid="finance"/><context>I tried logging in twice, and now the <head>bank</head> has frozen my account.</context></instance>
<instance id="bank.18"><answer senseid="finance"/><context>The cheque bounced, and the <head>bank</head> sent him a rather frosty letter.</context></instance>
<instance id="bank.19"><answer senseid="river"/><context>Rescuers threw a rope from the <head>bank</head> as the current swept him toward the weir.</context></instance>
<instance id="bank.20"><answer senseid="river"/><context>Mist hung so low over the water that we could barely see the other <head>bank</head>.</context></instance>
<instance id="bank.21"><answer senseid="finance"/><context>The <head>bank</head> was fined for failing to report suspicious transactions to the authorities.</context></instance>
<instance id="bank.22"><answer senseid="finance"/><context>Several large <head>banks</head> raised their interest rates within hours of the announcement.</context></instance>
<instance id="bank.23"><answer senseid="finance"/><context>The treasurer reconciles our books with the <head>bank</head> balance at the end of each month.</context></instance>
<instance id="bank.24"><answer senseid="finance"/><context>They put on their best clothes to go and see the <head>bank</head> manager about a loan.</context></instance>
<instance id="bank.25"><answer senseid="finance"/><context>Shares in the troubled <head>bank</head> fell sharply as customers rushed to withdraw their savings.</context></instance>
<instance id="bank.26"><answer senseid="finance"/><context>Flooded households along the river can ask their <head>bank</head> to suspend loan repayments.</context></instance>
<instance id="bank.27"><answer senseid="finance"/><context>My <head>bank</head> charged me a fee for being overdrawn by forty pence, can you believe it?</context></instance>
<instance id="bank.28"><answer senseid="finance"/><context>Auditors discovered that the <head>bank</head> had concealed heavy losses from its shareholders.</context></instance>
<instance id="bank.29"><answer senseid="finance"/><context>Payment may be made in cash or by <head>bank</head> transfer, at the buyer's option.</context></instance>
<instance id="bank.30"><answer senseid="river"/><context>We pitched our tent on a gravel <head>bank</head> where the two rivers meet.</context></instance>
<instance id="bank.31"><answer senseid="river"/><context>They dragged the canoe up the <head>bank</head> and turned it over to drain.</context></instance>
<instance id="bank.32"><answer senseid="river"/><context>The ferry carries cars from one <head>bank</head> to the other every twenty minutes.</context></instance>
<instance id="bank.33"><answer senseid="finance"/><context>It was the <head>bank</head> that spotted the fraud and stopped the payment.</context></instance>
<instance id="bank.34"><answer senseid="river"/><context>The old town stands on the north <head>bank</head> of the river, just below the falls.</context></instance>
<instance id="bank.35"><answer senseid="river"/><context>The dog scrambled up the <head>bank</head> and shook itself all over our picnic.</context></instance>
<instance id="bank.36"><answer senseid="river"/><context>Ice had formed near the <head>bank</head>, but the middle of the channel still flowed freely.</context></instance>
<instance id="bank.37"><answer senseid="river"/><context>A heron stood motionless among the reeds on the far <head>bank</head>.</context></instance>
<instance id="bank.38"><answer senseid="river"/><context>A ruined mill overlooks the river from its wooded right <head>bank</head>.</context></instance>
<instance id="bank.39"><answer senseid="river"/><context>Willows lean from the <head>bank</head> and trail their branches in the water.</context></instance>
<instance id="bank.40"><answer senseid="finance"/><context>Which <head>bank</head> offers the best interest on a fixed deposit these days?</context></instance>
<instance id="bank.41"><answer senseid="finance"/><context>Remember that your <head>bank</head> will never ask for your password over the phone.</context></instance>
<instance id="bank.42"><answer senseid="river"/><context>Further downstream the <head>banks</head> narrow and the river plunges into a gorge.</context></instance>
<instance id="bank.43"><answer senseid="finance"/><context>Online <head>banks</head> can offer lower fees because they have no branches to maintain.</context></instance>
<instance id="bank.44"><answer senseid="river"/><context>Otters have dug a den in the <head>bank</head> a little way upstream.</context></instance>
<instance id="bank.45"><answer senseid="finance"/><context>His salary goes into the <head>bank</head> on the first and is gone by the tenth.</context></instance>
<instance id="bank.46"><answer senseid="finance"/><context>She started as a teller and retired as the manager of the same <head>bank</head>.</context></instance>
<instance id="bank.47"><answer senseid="river"/><context>Erosion is fastest on the outer <head>bank</head> of a bend, where the current is strongest.</context></instance>
<instance id="bank.48"><answer senseid="finance"/><context>If your card is lost or stolen, contact your <head>bank</head> immediately.</context></instance>
<instance id="bank.49"><answer senseid="river"/><context>The river burst its <head>banks</head> overnight, flooding dozens of homes in the valley.</context></instance>
<instance id="bank.50"><answer senseid="river"/><context>Women knelt on the <head>bank</head>, rinsing sheets in the cold, quick water.</context></instance>
<instance id="bank.51"><answer senseid="finance"/><context>Commercial <head>banks</head> borrow from one another overnight to meet their reserve requirements.</context></instance>
<instance id="bank.52"><answer senseid="river"/><context>Anglers lined both <head>banks</head> of the canal on the first morning of the season.</context></instance>
<instance id="bank.53"><answer senseid="river"/><context>He swam to the opposite <head>bank</head> and lay gasping in the mud.</context></instance>
<instance id="bank.54"><answer senseid="finance"/><context>When the payments stopped, the <head>bank</head> repossessed the house and sold it at auction.</context></instance>
<instance id="bank.55"><answer senseid="river"/><context>Trout often shelter beneath an undercut <head>bank</head>, so cast close to the edge.</context></instance>
<instance id="bank.56"><answer senseid="finance"/><context>Profits at the country's oldest <head>bank</head> rose by a tenth despite weak lending.</context></instance>
<instance id="bank.57"><answer senseid="finance"/><context>The borrower shall notify the <head>bank</head> in writing of any change of address.</context></instance>
<instance id="bank.58"><answer senseid="river"/><context>Volunteers planted alders to stabilise the <head>banks</head> of the creek.</context></instance>
<instance id="bank.59"><answer senseid="river"/><context>Keep children away from the river <head>bank</head>, which may be steep and slippery after rain.</context></instance>
<instance id="bank.60"><answer senseid="river"/><context>Our boat struck a root and swung slowly round into the <head>bank</head>.</context></instance>
<instance id="bank.61"><answer senseid="finance"/><context>My sister works for a <head>bank</head> in the city, advising wealthy clients on their pensions.</context></instance>
<instance id="bank.62"><answer senseid="finance"/><context>Rumours that the <head>bank</head> was insolvent spread through the town before noon.</context></instance>
<instance id="bank.63"><answer senseid="finance"/><context>With only ninety dollars left in the <head>bank</head>, she took the first job she was offered.</context></instance>
<instance id="bank.64"><answer senseid="finance"/><context>The cash machine outside the <head>bank</head> swallowed my debit card again.</context></instance>
<instance id="bank.65"><answer senseid="river"/><context>I sat on the <head>bank</head> all afternoon and didn't catch a single fish.</context></instance>
<instance id="bank.66"><answer senseid="finance"/><context>Grandfather never trusted <head>banks</head> and kept his money in a biscuit tin.</context></instance>
<instance id="bank.67"><answer senseid="river"/><context>Frogs fell silent as she walked along the <head>bank</head> with her lantern.</context></instance>
<instance id="bank.68"><answer senseid="finance"/><context>A consortium of foreign <head>banks</head> will finance the construction of the new airport.</context></instance>
<instance id="bank.69"><answer senseid="finance"/><context>Investment <head>banks</head> earned record fees from mergers in the second quarter.</context></instance>
<instance id="bank.70"><answer senseid="finance"/><context>The central <head>bank</head> expects inflation to fall below three percent by next spring.</context></instance>
<instance id="bank.71"><answer senseid="river"/><context>When the water receded, it left plastic and driftwood strewn along the <head>banks</head>.</context></instance>
<instance id="bank.72"><answer senseid="river"/><context>The boys dared each other to jump from the high <head>bank</head> into the pool.</context></instance>
<instance id="bank.73"><answer senseid="river"/><context>It cost a great deal of money to repair the river's <head>banks</head> after the storm.</context></instance>
<instance id="bank.74"><answer senseid="river"/><context>The earliest farmers settled on the fertile <head>banks</head> of the great rivers.</context></instance>
<instance id="bank.75"><answer senseid="finance"/><context>Economists doubt that the central <head>bank</head> will cut rates again this year.</context></instance>
<instance id="bank.76"><answer senseid="finance"/><context>No <head>bank</head> would lend to a restaurant with so little trading history.</context></instance>
<instance id="bank.77"><answer senseid="river"/><context>The army camped on the eastern <head>bank</head> and waited for the flood to subside.</context></instance>
<instance id="bank.78"><answer senseid="river"/><context>You can moor on the south <head>bank</head> for free, just past the lock.</context></instance>
<instance id="bank.79"><answer senseid="finance"/><context>Once the debt was cleared, they framed the final letter from the <head>bank</head>.</context></instance>
<instance id="bank.80"><answer senseid="river"/><context>Crocodiles bask on the sandy <head>banks</head> during the hottest part of the day.</context></instance>
<instance id="bank.81"><answer senseid="river"/><context>Sediment samples were collected two metres from each <head>bank</head> and in the middle of the channel.</context></instance>
<instance id="bank.82"><answer senseid="finance"/><context>The government spent billions rescuing <head>banks</head> that had gambled on the property market.</context></instance>
<instance id="bank.83"><answer senseid="finance"/><context>He owes the <head>bank</head> more money than the farm is worth.</context></instance>
<instance id="bank.84"><answer senseid="finance"/><context>Students are often tempted by <head>banks</head> offering free overdrafts and generous credit limits.</context></instance>
<instance id="bank.85"><answer senseid="river"/><context>We spread a blanket on the grassy <head>bank</head> and watched the boats drift past.</context></instance>
<instance id="bank.86"><answer senseid="finance"/><context>The refund should reach your <head>bank</head> account within five working days.</context></instance>
<instance id="bank.87"><answer senseid="finance"/><context>Every Friday she carried the shop's takings to the <head>bank</head> in a canvas bag.</context></instance>
<instance id="bank.88"><answer senseid="finance"/><context>The deeds are locked in a vault at the <head>bank</head>, along with her will.</context></instance>
<instance id="bank.89"><answer senseid="river"/><context>She slipped on the muddy <head>bank</head> and went into the stream up to her waist.</context></instance>
<instance id="bank.90"><answer senseid="finance"/><context>Could you send me your last three <head>bank</head> statements before we sign the lease?</context></instance>
<instance id="bank.91"><answer senseid="river"/><context>Wild mint grows thickly along the <head>banks</head> of the brook behind our cottage.</context></instance>
<instance id="bank.92"><answer senseid="finance"/><context>Before travelling abroad, check what your <head>bank</head> charges for foreign currency withdrawals.</context></instance>
<instance id="bank.93"><answer senseid="finance"/><context>After the last <head>bank</head> closed its branch, villagers had to drive an hour to deposit a cheque.</context></instance>
<instance id="bank.94"><answer senseid="river"/><context>From the <head>bank</head>, the water looked much shallower than it really was.</context></instance>
<instance id="bank.95"><answer senseid="finance"/><context>Regulators have ordered <head>banks</head> to hold more capital against risky loans.</context></instance>
<instance id="bank.96"><answer senseid="finance"/><context>Two masked men robbed the <head>bank</head> on Tuesday and escaped with a small amount of cash.</context></instance>
<instance id="bank.97"><answer senseid="river"/><context>Crowds cheered from the <head>banks</head> as the rowers passed under the bridge.</context></instance>
<instance id="bank.98"><answer senseid="finance"/><context>By switching <head>banks</head>, the charity saved nearly six hundred pounds a year in charges.</context></instance>
<instance id="bank.99"><answer senseid="finance"/><context>The <head>bank</head> has agreed to extend the loan for another eighteen months.</context></instance>
<instance id="bank.100"><answer senseid="finance"/><context>Most <head>banks</head> require proof of identity before they will open an account.</context></instance>
</lexelt>
<lexelt item="bass.n">
<instance id="bass.1"><answer senseid="music"/><context>Without a subwoofer, the <head>bass</head> sounds thin and distant.</context></instance>
<instance id="bass.2"><answer senseid="fish"/><context>We cast into the surf all night and landed three good <head>bass</head>.</context></instance>
<instance id="bass.3"><answer senseid="fish"/><context>Largemouth <head>bass</head> hide in the weeds and ambush anything that swims past.</context></instance>
<instance id="bass.4"><answer senseid="music"/><context>The amplifier has separate controls for treble, middle and <head>bass</head>.</context></instance>
<instance id="bass.5"><answer senseid="music"/><context>My teacher says I should learn scales before trying to slap the <head>bass</head>.</context></instance>
<instance id="bass.6"><answer senseid="fish"/><context>Smallmouth <head>bass</head> prefer cool, clear streams with rocky bottoms.</context></instance>
<instance id="bass.7"><answer senseid="fish"/><context>Any <head>bass</head> under the legal size must be returned to the water immediately.</context></instance>
<instance id="bass.8"><answer senseid="music"/><context>I bought a secondhand electric <head>bass</head> and a small practice amp.</context></instance>
<instance id="bass.9"><answer senseid="music"/><context>The orchestra is holding auditions for principal double <head>bass</head> next month.</context></instance>
<instance id="bass.10"><answer senseid="fish"/><context>New quotas restrict the amount of <head>bass</head> that commercial boats may land.</context></instance>
<instance id="bass.11"><answer senseid="fish"/><context>Introduced <head>bass</head> have nearly wiped out the native fish in this reservoir.</context></instance>
<instance id="bass.12"><answer senseid="fish"/><context>Anglers blame pollution for the decline of the bay's striped <head>bass</head> population.</context></instance>
<instance id="bass.13"><answer senseid="music"/><context>The song opens with a slow <head>bass</head> line and a whisper of drums.</context></instance>
<instance id="bass.14"><answer senseid="fish"/><context>That <head>bass</head> fought so hard I thought my rod would snap.</context></instance>
<instance id="bass.15"><answer senseid="fish"/><context>He reeled in slowly, and the <head>bass</head> followed his lure right up to the boat.</context></instance>
<instance id="bass.16"><answer senseid="music"/><context>Can I get a bit more <head>bass</head> in my monitor, please?</context></instance>
<instance id="bass.17"><answer senseid="music"/><context>A fretless <head>bass</head> has a smooth, singing tone that suits ballads.</context></instance>
<instance id="bass.18"><answer senseid="music"/><context>The <head>basses</head> enter four bars after the tenors, very softly.</context></instance>
<instance id="bass.19"><answer senseid="fish"/><context>The black sea <head>basses</head> in the aquarium are fed squid twice a week.</context></instance>
<instance id="bass.20"><answer senseid="music"/><context>Halfway through the set, he broke a string on his <head>bass</head>.</context></instance>
<instance id="bass.21"><answer senseid="music"/><context>A car crawled by with its windows down and the <head>bass</head> booming.</context></instance>
<instance id="bass.22"><answer senseid="music"/><context>The album was recorded live, with an upright <head>bass</head> and two acoustic guitars.</context></instance>
<instance id="bass.23"><answer senseid="music"/><context>Cellos and <head>basses</head> carry the melody at the start of the second movement.</context></instance>
<instance id="bass.24"><answer senseid="music"/><context>We need somebody on <head>bass</head> for Saturday's gig, are you free?</context></instance>
<instance id="bass.25"><answer senseid="fish"/><context>He caught a five-pound <head>bass</head> off the end of the dock before breakfast.</context></instance>
<instance id="bass.26"><answer senseid="music"/><context>He sang <head>bass</head> in the cathedral choir for more than thirty years.</context></instance>
<instance id="bass.27"><answer senseid="fish"/><context>A dry white wine goes beautifully with <head>bass</head> baked in salt.</context></instance>
<instance id="bass.28"><answer senseid="music"/><context>For sale: five-string <head>bass</head>, new pickups, hard case included.</context></instance>
<instance id="bass.29"><answer senseid="fish"/><context>Striped <head>bass</head> migrate up the river to spawn when the water warms.</context></instance>
<instance id="bass.30"><answer senseid="music"/><context>Beginners on the piano often find the <head>bass</head> clef harder to read.</context></instance>
<instance id="bass.31"><answer senseid="music"/><context>Play the chords with your right hand and a walking <head>bass</head> with your left.</context></instance>
<instance id="bass.32"><answer senseid="fish"/><context>Plastic worms are still the best bait for <head>bass</head> in murky water.</context></instance>
<instance id="bass.33"><answer senseid="fish"/><context>Farmed sea <head>bass</head> is cheaper than wild, though the flesh is a little softer.</context></instance>
<instance id="bass.34"><answer senseid="fish"/><context>Over the bar hung a stuffed <head>bass</head> with a dusty glass eye.</context></instance>
<instance id="bass.35"><answer senseid="music"/><context>His rich <head>bass</head> filled the chapel on the last verse of the hymn.</context></instance>
<instance id="bass.36"><answer senseid="fish"/><context>What strength of line do you use for <head>bass</head> around sunken timber?</context></instance>
<instance id="bass.37"><answer senseid="music"/><context>These headphones deliver deep <head>bass</head> without muddying the vocals.</context></instance>
<instance id="bass.38"><answer senseid="music"/><context>The trio consists of piano, <head>bass</head> and drums, with an occasional guest on saxophone.</context></instance>
<instance id="bass.39"><answer senseid="fish"/><context>The chef replaced the salmon with <head>bass</head> on the summer menu.</context></instance>
<instance id="bass.40"><answer senseid="music"/><context>The role of the old king was written for a <head>bass</head> with a commanding low register.</context></instance>
<instance id="bass.41"><answer senseid="fish"/><context>Steam the whole <head>bass</head> with ginger and spring onions for twelve minutes.</context></instance>
<instance id="bass.42"><answer senseid="music"/><context>She plays <head>bass</head> in a punk band that rehearses above a laundrette.</context></instance>
<instance id="bass.43"><answer senseid="music"/><context>Placing the speakers in a corner will exaggerate the <head>bass</head>.</context></instance>
<instance id="bass.44"><answer senseid="fish"/><context>In winter the <head>bass</head> retreat to deep water and hardly feed at all.</context></instance>
<instance id="bass.45"><answer senseid="music"/><context>Good reggae depends on the <head>bass</head> and drums locking into one groove.</context></instance>
<instance id="bass.46"><answer senseid="fish"/><context>Season the <head>bass</head> fillets and fry them skin side down until crisp.</context></instance>
<instance id="bass.47"><answer senseid="music"/><context>In this exercise, harmonise the melody above the given <head>bass</head>.</context></instance>
<instance id="bass.48"><answer senseid="music"/><context>Our choir has plenty of sopranos but is desperately short of <head>basses</head>.</context></instance>
<instance id="bass.49"><answer senseid="fish"/><context>Juvenile <head>bass</head> feed mainly on insect larvae and tiny crustaceans.</context></instance>
<instance id="bass.50"><answer senseid="fish"/><context>The <head>bass</head> weren't biting, so we rowed back and opened a tin of beans.</context></instance>
<instance id="bass.51"><answer senseid="music"/><context>The producer pushed the <head>bass</head> higher in the mix for the final chorus.</context></instance>
<instance id="bass.52"><answer senseid="music"/><context>When the <head>bass</head> finally drops, the whole dance floor goes wild.</context></instance>
<instance id="bass.53"><answer senseid="fish"/><context>At dusk, schools of <head>bass</head> chase minnows into the shallows.</context></instance>
<instance id="bass.54"><answer senseid="music"/><context>The organist's feet flew over the pedals, sounding the <head>bass</head> notes of the fugue.</context></instance>
<instance id="bass.55"><answer senseid="fish"/><context>She won the tournament with a <head>bass</head> that weighed just over nine pounds.</context></instance>
<instance id="bass.56"><answer senseid="fish"/><context>The lake is stocked with <head>bass</head>, perch and catfish every spring.</context></instance>
<instance id="bass.57"><answer senseid="fish"/><context>An osprey rose from the lake with a wriggling <head>bass</head> in its talons.</context></instance>
<instance id="bass.58"><answer senseid="music"/><context>Critics praised the young <head>bass</head> for his performance in the opera's closing scene.</context></instance>
<instance id="bass.59"><answer senseid="music"/><context>The composer keeps the same eight notes repeating in the <head>bass</head> throughout the piece.</context></instance>
<instance id="bass.60"><answer senseid="fish"/><context>The fishmonger scaled and gutted the <head>bass</head> while we waited.</context></instance>
<instance id="bass.61"><answer senseid="fish"/><context>The male <head>bass</head> guards the nest until the eggs have hatched.</context></instance>
<instance id="bass.62"><answer senseid="fish"/><context>Wet your hands before unhooking a <head>bass</head>, and mind the spines on its fin.</context></instance>
<instance id="bass.63"><answer senseid="music"/><context>He plugged in his <head>bass</head> and played the riff everyone had come to hear.</context></instance>
<instance id="bass.64"><answer senseid="fish"/><context>I'll have the grilled sea <head>bass</head> with lemon and new potatoes, please.</context></instance>
<instance id="bass.65"><answer senseid="music"/><context>You could feel the <head>bass</head> thumping through the floor of the club.</context></instance>
<instance id="bass.66"><answer senseid="music"/><context>Her <head>bass</head> solo drew the loudest applause of the jazz festival.</context></instance>
<instance id="bass.67"><answer senseid="music"/><context>Turn down the <head>bass</head>, the neighbours are banging on the wall again.</context></instance>
<instance id="bass.68"><answer senseid="music"/><context>He switched from guitar to <head>bass</head> because the band already had two guitarists.</context></instance>
<instance id="bass.69"><answer senseid="music"/><context>Getting a double <head>bass</head> onto a crowded bus takes patience and charm.</context></instance>
<instance id="bass.70"><answer senseid="fish"/><context>My uncle goes fishing for <head>bass</head> every weekend, whatever the weather.</context></instance>
<instance id="bass.71"><answer senseid="music"/><context>On the original recording, the <head>bass</head> was played on a synthesizer.</context></instance>
<instance id="bass.72"><answer senseid="music"/><context>She tuned her <head>bass</head> backstage while the singer warmed up.</context></instance>
<instance id="bass.73"><answer senseid="fish"/><context>Our guide slid the net under my first <head>bass</head> and told me to smile.</context></instance>
<instance id="bass.74"><answer senseid="fish"/><context>Biologists tagged two hundred <head>bass</head> to track their movements through the estuary.</context></instance>
<instance id="bass.75"><answer senseid="fish"/><context>A huge <head>bass</head> leapt clear of the pond and threw the hook.</context></instance>
</lexelt>
<lexelt item="crane.n">
<instance id="crane.1"><answer senseid="bird"/><context>The young <head>crane</head> still had rusty brown plumage on its head and neck.</context></instance>
<instance id="crane.2"><answer senseid="bird"/><context>A long coiled windpipe gives the <head>crane</head> its far-carrying call.</context></instance>
<instance id="crane.3"><answer senseid="bird"/><context>Raised in captivity, the <head>cranes</head> will be released into the wild next summer.</context></instance>
<instance id="crane.4"><answer senseid="machine"/><context>They're bringing in a <head>crane</head> tomorrow, so move your car tonight.</context></instance>
<instance id="crane.5"><answer senseid="bird"/><context>Some <head>cranes</head> cross high mountain ranges on their annual migration.</context></instance>
<instance id="crane.6"><answer senseid="machine"/><context>Inspectors found a frayed cable on the <head>crane</head> and halted construction.</context></instance>
<instance id="crane.7"><answer senseid="bird"/><context>Farmers complain that the <head>cranes</head> eat their newly sown grain.</context></instance>
<instance id="crane.8"><answer senseid="machine"/><context>The <head>crane</head> operator climbs two hundred rungs to reach her cab each morning.</context></instance>
<instance id="crane.9"><answer senseid="bird"/><context>Through my binoculars I could see the red crown of the <head>crane</head>.</context></instance>
<instance id="crane.10"><answer senseid="machine"/><context>Assembling a wind turbine requires one of the tallest <head>cranes</head> in the country.</context></instance>
<instance id="crane.11"><answer senseid="machine"/><context>Each <head>crane</head> must be tested and certified before it is put into service.</context></instance>
<instance id="crane.12"><answer senseid="bird"/><context>Birdwatchers are asked to stay in the hide while the <head>cranes</head> are nesting.</context></instance>
<instance id="crane.13"><answer senseid="bird"/><context>The <head>crane</head> spread its great grey wings and lifted off from the meadow.</context></instance>
<instance id="crane.14"><answer senseid="bird"/><context>While moulting, adult <head>cranes</head> cannot fly and hide deep in the swamp.</context></instance>
<instance id="crane.15"><answer senseid="machine"/><context>The dock strike left the <head>cranes</head> idle and the cargo rotting in the holds.</context></instance>
<instance id="crane.16"><answer senseid="machine"/><context>You can tell the economy is booming by counting the <head>cranes</head> over the building sites.</context></instance>
<instance id="crane.17"><answer senseid="machine"/><context>Renting the <head>crane</head> costs more per day than the entire crew's wages.</context></instance>
<instance id="crane.18"><answer senseid="machine"/><context>He signalled to the <head>crane</head> driver to take up the slack.</context></instance>
<instance id="crane.19"><answer senseid="bird"/><context>A tall <head>crane</head> stalked through the rice paddy, hunting for snails.</context></instance>
<instance id="crane.20"><answer senseid="machine"/><context>The wrecked lorry was hauled out of the ditch by a <head>crane</head>.</context></instance>
<instance id="crane.21"><answer senseid="machine"/><context>The truck has a small hydraulic <head>crane</head> mounted behind the cab.</context></instance>
<instance id="crane.22"><answer senseid="bird"/><context>Grandmother always said that winter would come a week after the <head>cranes</head> left.</context></instance>
<instance id="crane.23"><answer senseid="bird"/><context>With a quick stab of its bill, the <head>crane</head> seized a frog.</context></instance>
<instance id="crane.24"><answer senseid="bird"/><context>Unlike a heron, a <head>crane</head> flies with its neck stretched straight out.</context></instance>
<instance id="crane.25"><answer senseid="machine"/><context>She earned her licence to operate a <head>crane</head> at twenty-two.</context></instance>
<instance id="crane.26"><answer senseid="bird"/><context>A pair of <head>cranes</head> has nested on the reserve for the first time in decades.</context></instance>
<instance id="crane.27"><answer senseid="machine"/><context>The <head>crane</head> swung slowly round and lowered a pallet of bricks onto the roof.</context></instance>
<instance id="crane.28"><answer senseid="bird"/><context>Geese, ducks and <head>cranes</head> all depend on these flooded fields for food.</context></instance>
<instance id="crane.29"><answer senseid="machine"/><context>At the scrapyard, a <head>crane</head> with a magnet dropped cars into the crusher.</context></instance>
<instance id="crane.30"><answer senseid="machine"/><context>Rusting <head>cranes</head> are all that remain of the shipyard.</context></instance>
<instance id="crane.31"><answer senseid="bird"/><context>Sandhill <head>cranes</head> gather in their thousands on the river during spring migration.</context></instance>
<instance id="crane.32"><answer senseid="bird"/><context>At night the <head>cranes</head> roost in shallow water, safe from foxes.</context></instance>
<instance id="crane.33"><answer senseid="bird"/><context>The female <head>crane</head> usually lays two eggs on a mound of reeds.</context></instance>
<instance id="crane.34"><answer senseid="machine"/><context>Giant <head>cranes</head> unload containers from the ships around the clock.</context></instance>
<instance id="crane.35"><answer senseid="machine"/><context>The port has ordered six electric gantry <head>cranes</head> for its new terminal.</context></instance>
<instance id="crane.36"><answer senseid="bird"/><context>Loss of habitat is the main threat to this species of <head>crane</head>.</context></instance>
<instance id="crane.37"><answer senseid="bird"/><context>The <head>crane</head> stood on one leg at the edge of the marsh.</context></instance>
<instance id="crane.38"><answer senseid="machine"/><context>Riggers attached the slings to the hook of the <head>crane</head> and stepped clear.</context></instance>
<instance id="crane.39"><answer senseid="machine"/><context>Soft ground gave way under one of the <head>crane</head>'s outriggers.</context></instance>
<instance id="crane.40"><answer senseid="bird"/><context>During courtship, <head>cranes</head> bow, leap and toss grass into the air.</context></instance>
<instance id="crane.41"><answer senseid="bird"/><context>This year's census recorded eighty breeding pairs of common <head>cranes</head>.</context></instance>
<instance id="crane.42"><answer senseid="machine"/><context>Every autumn the marina uses a <head>crane</head> to lift the yachts out of the water.</context></instance>
<instance id="crane.43"><answer senseid="bird"/><context>Researchers fitted twelve young <head>cranes</head> with transmitters to map their route to the wintering grounds.</context></instance>
<instance id="crane.44"><answer senseid="bird"/><context>The crowned <head>crane</head> is easily recognised by its tuft of golden feathers.</context></instance>
<instance id="crane.45"><answer senseid="machine"/><context>Protesters climbed a <head>crane</head> and hung a banner from its jib.</context></instance>
<instance id="crane.46"><answer senseid="machine"/><context>A floating <head>crane</head> has arrived to raise the sunken barge.</context></instance>
<instance id="crane.47"><answer senseid="bird"/><context>A flock of <head>cranes</head> passed overhead, calling loudly as they flew south.</context></instance>
<instance id="crane.48"><answer senseid="bird"/><context>The silk screen shows two white <head>cranes</head> wading among irises.</context></instance>
<instance id="crane.49"><answer senseid="bird"/><context>One <head>crane</head> kept watch while the rest of the flock foraged for roots.</context></instance>
<instance id="crane.50"><answer senseid="bird"/><context>We got up at four to hear the <head>cranes</head> trumpeting in the mist.</context></instance>
<instance id="crane.51"><answer senseid="bird"/><context>She sketched the <head>crane</head> as it preened beside the lake.</context></instance>
<instance id="crane.52"><answer senseid="machine"/><context>We had to hire a <head>crane</head> to get the piano through the upstairs window.</context></instance>
<instance id="crane.53"><answer senseid="machine"/><context>Tower <head>cranes</head> dominate the skyline wherever new apartments are going up.</context></instance>
<instance id="crane.54"><answer senseid="machine"/><context>Gulls scattered as the harbour <head>crane</head> dumped another load of coal on the quay.</context></instance>
<instance id="crane.55"><answer senseid="machine"/><context>The bells were lowered from the church tower by <head>crane</head>.</context></instance>
<instance id="crane.56"><answer senseid="bird"/><context>Is that a stork or a <head>crane</head> feeding over there in the stubble?</context></instance>
<instance id="crane.57"><answer senseid="machine"/><context>The prefabricated rooms arrive by lorry and are stacked by a <head>crane</head>.</context></instance>
<instance id="crane.58"><answer senseid="machine"/><context>This <head>crane</head> can hoist forty tonnes with its boom fully extended.</context></instance>
<instance id="crane.59"><answer senseid="machine"/><context>Engineers will dismantle the <head>crane</head> section by section once the tower is finished.</context></instance>
<instance id="crane.60"><answer senseid="machine"/><context>A <head>crane</head> lifted the last steel beam into place shortly before noon.</context></instance>
<instance id="crane.61"><answer senseid="machine"/><context>Never stand beneath a load suspended from a <head>crane</head>.</context></instance>
<instance id="crane.62"><answer senseid="machine"/><context>High winds forced the contractor to shut down both <head>cranes</head> on the site.</context></instance>
<instance id="crane.63"><answer senseid="machine"/><context>With a groan of its winch, the <head>crane</head> took the weight of the boiler.</context></instance>
<instance id="crane.64"><answer senseid="bird"/><context>Whooping <head>cranes</head> came close to extinction when their wetlands were drained.</context></instance>
<instance id="crane.65"><answer senseid="machine"/><context>An overhead <head>crane</head> carries ladles of molten iron across the foundry.</context></instance>
<instance id="crane.66"><answer senseid="machine"/><context>Concrete counterweights keep the <head>crane</head> from tipping over during a heavy lift.</context></instance>
<instance id="crane.67"><answer senseid="bird"/><context>An injured <head>crane</head> was found beneath the power lines and taken to a wildlife hospital.</context></instance>
<instance id="crane.68"><answer senseid="machine"/><context>A red warning lamp blinked at the top of the <head>crane</head> all night.</context></instance>
<instance id="crane.69"><answer senseid="machine"/><context>The road will be closed on Sunday while a mobile <head>crane</head> installs the footbridge.</context></instance>
<instance id="crane.70"><answer senseid="machine"/><context>Medieval builders raised stone blocks with wooden <head>cranes</head> powered by treadwheels.</context></instance>
<instance id="crane.71"><answer senseid="machine"/><context>Three workers were injured when a <head>crane</head> collapsed onto the scaffolding.</context></instance>
<instance id="crane.72"><answer senseid="bird"/><context>Keepers feed the <head>crane</head> chicks with a puppet so that they stay wary of humans.</context></instance>
<instance id="crane.73"><answer senseid="bird"/><context><head>Cranes</head> often mate for life and return to the same breeding territory each year.</context></instance>
<instance id="crane.74"><answer senseid="machine"/><context>My son would happily watch the diggers and <head>cranes</head> all day long.</context></instance>
<instance id="crane.75"><answer senseid="bird"/><context>In many old tales the <head>crane</head> is a bird of long life and good fortune.</context></instance>
</lexelt>
<lexelt item="run.v">
<instance id="run.1"><answer senseid="move"/><context>Startled by the shot, the deer <head>ran</head> into the woods.</context></instance>
<instance id="run.2"><answer senseid="operate"/><context>The app continues to <head>run</head> in the background after you close the window.</context></instance>
<instance id="run.3"><answer senseid="move"/><context>Ostriches cannot fly, but they can <head>run</head> faster than most predators.</context></instance>
<instance id="run.4"><answer senseid="manage"/><context>The shelter is <head>run</head> entirely by volunteers and funded by donations.</context></instance>
<instance id="run.5"><answer senseid="manage"/><context>She <head>runs</head> the marketing department and reports directly to the board.</context></instance>
<instance id="run.6"><answer senseid="operate"/><context>This old tractor still <head>runs</head> smoothly after forty years of hard use.</context></instance>
<instance id="run.7"><answer senseid="manage"/><context>The foundation <head>runs</head> training programmes for unemployed young people in six cities.</context></instance>
<instance id="run.8"><answer senseid="move"/><context>Witnesses saw a man <head>running</head> away from the scene shortly after midnight.</context></instance>
<instance id="run.9"><answer senseid="move"/><context>The children were <head>running</head> barefoot across the lawn, shrieking with delight.</context></instance>
<instance id="run.10"><answer senseid="operate"/><context>The simulation <head>ran</head> for three days and then crashed with a memory error.</context></instance>
<instance id="run.11"><answer senseid="move"/><context>Nobody in our school <head>runs</head> as fast as she does.</context></instance>
<instance id="run.12"><answer senseid="move"/><context>After <head>running</head> ten kilometres in the heat, I could barely stand.</context></instance>
<instance id="run.13"><answer senseid="operate"/><context>The clock <head>runs</head> for eight days on one winding.</context></instance>
<instance id="run.14"><answer senseid="operate"/><context>The new buses <head>run</head> on hydrogen instead of diesel.</context></instance>
<instance id="run.15"><answer senseid="manage"/><context>They quit their jobs to <head>run</head> a bakery in a mountain village.</context></instance>
<instance id="run.16"><answer senseid="operate"/><context>With new spark plugs fitted, the car <head>ran</head> like a dream.</context></instance>
<instance id="run.17"><answer senseid="move"/><context>Doctors told him he would never <head>run</head> again, but he finished the race on Sunday.</context></instance>
<instance id="run.18"><answer senseid="manage"/><context>Before entering politics, she <head>ran</head> a charity for homeless veterans.</context></instance>
<instance id="run.19"><answer senseid="move"/><context>They <head>ran</head> until they were out of breath and the shouting had faded behind them.</context></instance>
<instance id="run.20"><answer senseid="manage"/><context>Could you <head>run</head> the team for a month while the manager is on leave?</context></instance>
<instance id="run.21"><answer senseid="operate"/><context>My laptop gets very hot when several applications are <head>running</head> at once.</context></instance>
<instance id="run.22"><answer senseid="manage"/><context>The cooperative is owned and <head>run</head> by its members.</context></instance>
<instance id="run.23"><answer senseid="move"/><context>He came <head>running</head> out of the house in his pyjamas, waving a letter.</context></instance>
<instance id="run.24"><answer senseid="manage"/><context>Don't tell me how to <head>run</head> my own office!</context></instance>
<instance id="run.25"><answer senseid="move"/><context>The champion <head>ran</head> the final lap in under a minute to win the race.</context></instance>
<instance id="run.26"><answer senseid="move"/><context>He has <head>run</head> three marathons since his knee operation.</context></instance>
<instance id="run.27"><answer senseid="move"/><context>I had to <head>run</head> for the bus with a coffee in each hand.</context></instance>
<instance id="run.28"><answer senseid="manage"/><context>It takes more than good recipes to <head>run</head> a successful restaurant.</context></instance>
<instance id="run.29"><answer senseid="move"/><context>Participants <head>ran</head> on a treadmill for twenty minutes while their heart rate was recorded.</context></instance>
<instance id="run.30"><answer senseid="operate"/><context>The backup script <head>runs</head> automatically on the server at midnight.</context></instance>
<instance id="run.31"><answer senseid="move"/><context><head>Run</head> upstairs and fetch my glasses, would you, dear?</context></instance>
<instance id="run.32"><answer senseid="move"/><context>The winger <head>ran</head> past two defenders and crossed the ball.</context></instance>
<instance id="run.33"><answer senseid="move"/><context>I try to <head>run</head> five miles every morning before work.</context></instance>
<instance id="run.34"><answer senseid="move"/><context>How fast can you <head>run</head> a hundred metres in those shoes?</context></instance>
<instance id="run.35"><answer senseid="operate"/><context>Will the heater <head>run</head> off a solar panel, or does it need mains power?</context></instance>
<instance id="run.36"><answer senseid="operate"/><context>Do not open the door while the washing machine is <head>running</head>.</context></instance>
<instance id="run.37"><answer senseid="manage"/><context>He was accused of <head>running</head> an illegal gambling business from his garage.</context></instance>
<instance id="run.38"><answer senseid="manage"/><context>Nurses say that the people <head>running</head> the hospital rarely visit the wards.</context></instance>
<instance id="run.39"><answer senseid="operate"/><context>Our generator <head>ran</head> all night during the power cut.</context></instance>
<instance id="run.40"><answer senseid="operate"/><context>Leave the engine <head>running</head> while I scrape the ice off the windscreen.</context></instance>
<instance id="run.41"><answer senseid="manage"/><context>He <head>ran</head> the election campaign from a rented room with four paid staff.</context></instance>
<instance id="run.42"><answer senseid="move"/><context>Wild horses were <head>running</head> along the beach at sunrise.</context></instance>
<instance id="run.43"><answer senseid="manage"/><context>Voters no longer trust this government to <head>run</head> the economy.</context></instance>
<instance id="run.44"><answer senseid="move"/><context>The thief dropped the bag and <head>ran</head> off down an alley.</context></instance>
<instance id="run.45"><answer senseid="move"/><context>If you meet a bear on the trail, never turn and <head>run</head>.</context></instance>
<instance id="run.46"><answer senseid="manage"/><context>The woman who <head>runs</head> our local pub knows every customer by name.</context></instance>
<instance id="run.47"><answer senseid="move"/><context>A mouse <head>ran</head> across the kitchen floor and vanished under the fridge.</context></instance>
<instance id="run.48"><answer senseid="operate"/><context>Older games may not <head>run</head> correctly under this operating system.</context></instance>
<instance id="run.49"><answer senseid="operate"/><context>A single battery keeps the sensor <head>running</head> for up to two years.</context></instance>
<instance id="run.50"><answer senseid="move"/><context>We <head>ran</head> for shelter as the first hailstones hit the pavement.</context></instance>
<instance id="run.51"><answer senseid="manage"/><context>The inquiry concluded that the prison had been badly <head>run</head> for years.</context></instance>
<instance id="run.52"><answer senseid="move"/><context>The dog <head>runs</head> to the gate whenever it hears the postman.</context></instance>
<instance id="run.53"><answer senseid="manage"/><context>A temporary committee will <head>run</head> the club until a new chairman is elected.</context></instance>
<instance id="run.54"><answer senseid="operate"/><context>These fans are designed to <head>run</head> quietly at low speed.</context></instance>
<instance id="run.55"><answer senseid="move"/><context>The toddler <head>ran</head> straight into her father's arms.</context></instance>
<instance id="run.56"><answer senseid="manage"/><context>Who will <head>run</head> the shop while you are in hospital?</context></instance>
<instance id="run.57"><answer senseid="manage"/><context>Monks have <head>run</head> this guesthouse and its brewery for generations.</context></instance>
<instance id="run.58"><answer senseid="move"/><context>She <head>ran</head> down the platform and jumped aboard just as the doors closed.</context></instance>
<instance id="run.59"><answer senseid="manage"/><context>Her aunt <head>ran</head> the household, paid the servants and kept the accounts.</context></instance>
<instance id="run.60"><answer senseid="manage"/><context>The founder still owns the firm, but her daughter <head>runs</head> it day to day.</context></instance>
<instance id="run.61"><answer senseid="operate"/><context>The pump had <head>run</head> dry for hours before the motor burned out.</context></instance>
<instance id="run.62"><answer senseid="manage"/><context>He has been <head>running</head> the family business since his father retired.</context></instance>
<instance id="run.63"><answer senseid="operate"/><context>The same code <head>runs</head> on both processors without being recompiled.</context></instance>
<instance id="run.64"><answer senseid="move"/><context>On weekends we go <head>running</head> together in the park.</context></instance>
<instance id="run.65"><answer senseid="manage"/><context>Two sisters <head>run</head> the farm, employing a dozen workers at harvest time.</context></instance>
<instance id="run.66"><answer senseid="operate"/><context>Check that the database process is <head>running</head> before you try to connect.</context></instance>
<instance id="run.67"><answer senseid="operate"/><context>Let the motor <head>run</head> for five minutes before checking the oil.</context></instance>
<instance id="run.68"><answer senseid="operate"/><context>The printing presses <head>ran</head> nonstop, shaking the whole building.</context></instance>
<instance id="run.69"><answer senseid="move"/><context>She <head>runs</head> laps around the track while her brother practises the long jump.</context></instance>
<instance id="run.70"><answer senseid="move"/><context>A messenger had <head>run</head> all the way from the harbour with the news.</context></instance>
<instance id="run.71"><answer senseid="move"/><context>My legs ache because I <head>ran</head> up all nine flights of stairs.</context></instance>
<instance id="run.72"><answer senseid="manage"/><context>Our head teacher <head>runs</head> the school with firmness and good humour.</context></instance>
<instance id="run.73"><answer senseid="operate"/><context>After the update, the software <head>runs</head> twice as fast as before.</context></instance>
<instance id="run.74"><answer senseid="manage"/><context>Investors are unhappy with the way the airline is being <head>run</head>.</context></instance>
<instance id="run.75"><answer senseid="manage"/><context><head>Running</head> a company with three hundred staff leaves little time for hobbies.</context></instance>
<instance id="run.76"><answer senseid="operate"/><context>Our air conditioner has been <head>running</head> constantly, and I dread the electricity bill.</context></instance>
<instance id="run.77"><answer senseid="move"/><context>The soldiers <head>ran</head> from one doorway to the next with their heads down.</context></instance>
<instance id="run.78"><answer senseid="manage"/><context>I <head>run</head> a little translation agency, mostly for legal clients.</context></instance>
<instance id="run.79"><answer senseid="manage"/><context>My parents <head>ran</head> a small hotel on the coast for twenty years.</context></instance>
<instance id="run.80"><answer senseid="operate"/><context>Only two of the plant's four turbines are <head>running</head> at full power.</context></instance>
<instance id="run.81"><answer senseid="move"/><context>Please walk, do not <head>run</head>, to the nearest exit.</context></instance>
<instance id="run.82"><answer senseid="manage"/><context>The council hired a private firm to <head>run</head> its leisure centres.</context></instance>
<instance id="run.83"><answer senseid="manage"/><context>The general <head>ran</head> the country for a decade without consulting parliament.</context></instance>
<instance id="run.84"><answer senseid="operate"/><context>The program <head>runs</head> on any computer with at least four gigabytes of memory.</context></instance>
<instance id="run.85"><answer senseid="move"/><context>Firefighters <head>ran</head> toward the burning barn, dragging a hose between them.</context></instance>
<instance id="run.86"><answer senseid="move"/><context>Swimmers must not <head>run</head> on the wet tiles beside the pool.</context></instance>
<instance id="run.87"><answer senseid="manage"/><context>Applicants should have experience of <head>running</head> large projects on tight budgets.</context></instance>
<instance id="run.88"><answer senseid="move"/><context>He hit the ball over the fence and <head>ran</head> round the bases, grinning.</context></instance>
<instance id="run.89"><answer senseid="move"/><context>Shorten your stride when you <head>run</head> uphill, and keep your shoulders relaxed.</context></instance>
<instance id="run.90"><answer senseid="operate"/><context>Why does the fridge <head>run</head> so noisily in the middle of the night?</context></instance>
</lexelt>
<lexelt item="light.a">
<instance id="light.1"><answer senseid="weight"/><context>The folding chairs are <head>light</head>, portable and easy to stack.</context></instance>
<instance id="light.2"><answer senseid="weight"/><context>Being <head>light</head>, the seeds are carried for miles on the wind.</context></instance>
<instance id="light.3"><answer senseid="weight"/><context>She picked up the purse and found it suspiciously <head>light</head>.</context></instance>
<instance id="light.4"><answer senseid="weight"/><context>Hollow bones make a bird's skeleton remarkably <head>light</head> for its size.</context></instance>
<instance id="light.5"><answer senseid="gentle"/><context>Massage the cream into your skin using <head>light</head>, circular strokes.</context></instance>
<instance id="light.6"><answer senseid="gentle"/><context>A <head>light</head> breeze stirred the curtains and cooled the room.</context></instance>
<instance id="light.7"><answer senseid="colour"/><context>He arrived in a <head>light</head> beige suit and a purple tie.</context></instance>
<instance id="light.8"><answer senseid="weight"/><context>The parcel felt so <head>light</head> that I wondered whether it was empty.</context></instance>
<instance id="light.9"><answer senseid="weight"/><context>Engineers made the wing <head>lighter</head> by replacing metal panels with composites.</context></instance>
<instance id="light.10"><answer senseid="weight"/><context>The <head>lighter</head> of the two boxers gave away nearly twenty pounds to his opponent.</context></instance>
<instance id="light.11"><answer senseid="weight"/><context>After a month of illness, he was six kilos <head>lighter</head>.</context></instance>
<instance id="light.12"><answer senseid="gentle"/><context>I heard her <head>light</head> footsteps on the stairs as she crept up to bed.</context></instance>
<instance id="light.13"><answer senseid="colour"/><context>Bake the biscuits until they are a <head>light</head> golden colour around the edges.</context></instance>
<instance id="light.14"><answer senseid="colour"/><context>His hair always turns <head>lighter</head> in the summer sun.</context></instance>
<instance id="light.15"><answer senseid="weight"/><context>The forged coins were slightly <head>light</head> when placed on the scales.</context></instance>
<instance id="light.16"><answer senseid="weight"/><context>A <head>light</head> racket is easier to swing, though a heavier one gives more power.</context></instance>
<instance id="light.17"><answer senseid="weight"/><context>Carbon fibre is strong, stiff and extremely <head>light</head>, which makes it ideal for racing bicycles.</context></instance>
<instance id="light.18"><answer senseid="gentle"/><context>With a <head>light</head> nudge of her elbow, she reminded him to say thank you.</context></instance>
<instance id="light.19"><answer senseid="colour"/><context>Mix in a little white paint to get a <head>lighter</head> tone for the sky.</context></instance>
<instance id="light.20"><answer senseid="gentle"/><context>Even the <head>lightest</head> touch on the screen is enough to wake the phone.</context></instance>
<instance id="light.21"><answer senseid="gentle"/><context>Expect <head>light</head> showers in the morning, clearing by early afternoon.</context></instance>
<instance id="light.22"><answer senseid="weight"/><context>He lifted the old woman easily, for she was as <head>light</head> as a feather.</context></instance>
<instance id="light.23"><answer senseid="weight"/><context>Avoid lifting anything but <head>light</head> objects for six weeks after surgery.</context></instance>
<instance id="light.24"><answer senseid="colour"/><context>She wore a <head>light</head> blue dress with a white collar.</context></instance>
<instance id="light.25"><answer senseid="gentle"/><context>Apply <head>light</head> pressure to the wound with a clean cloth.</context></instance>
<instance id="light.26"><answer senseid="colour"/><context>Years of washing had faded his jeans to a <head>light</head>, chalky blue.</context></instance>
<instance id="light.27"><answer senseid="gentle"/><context>The doctor recommends <head>light</head> exercise, such as walking or gentle stretching.</context></instance>
<instance id="light.28"><answer senseid="weight"/><context>Pack heavy items at the bottom and put the <head>lighter</head> ones on top.</context></instance>
<instance id="light.29"><answer senseid="gentle"/><context>Give the lid a <head>light</head> tap and it should come loose.</context></instance>
<instance id="light.30"><answer senseid="colour"/><context>The female has <head>lighter</head> plumage, with cream streaks on the breast.</context></instance>
<instance id="light.31"><answer senseid="weight"/><context>In the centrifuge, dense particles sink while <head>lighter</head> ones remain near the surface.</context></instance>
<instance id="light.32"><answer senseid="weight"/><context>This is the <head>lightest</head> tent we sell, weighing just under a kilogram.</context></instance>
<instance id="light.33"><answer senseid="weight"/><context>With a <head>lighter</head> load, the mule climbed the track without stopping.</context></instance>
<instance id="light.34"><answer senseid="weight"/><context>The bridge can bear only <head>light</head> vehicles of less than two tonnes.</context></instance>
<instance id="light.35"><answer senseid="weight"/><context>The canoe is so <head>light</head> that one person can lift it onto a car.</context></instance>
<instance id="light.36"><answer senseid="colour"/><context>Her eyes were a very <head>light</head> green, almost the colour of celery.</context></instance>
<instance id="light.37"><answer senseid="colour"/><context>Set up the chessboard with a <head>light</head> square in the right-hand corner.</context></instance>
<instance id="light.38"><answer senseid="weight"/><context>You take the <head>light</head> box and I'll carry the heavy one.</context></instance>
<instance id="light.39"><answer senseid="colour"/><context>The paint looked much <head>lighter</head> on the wall than it did in the tin.</context></instance>
<instance id="light.40"><answer senseid="colour"/><context>There was a <head>lighter</head> patch on the wallpaper where the mirror had hung.</context></instance>
<instance id="light.41"><answer senseid="gentle"/><context>The horse responds to the <head>lightest</head> squeeze of the rider's legs.</context></instance>
<instance id="light.42"><answer senseid="gentle"/><context>He gave her a <head>light</head> kiss on the cheek and hurried off.</context></instance>
<instance id="light.43"><answer senseid="weight"/><context>The <head>lightest</head> jockey in the race weighs barely fifty kilograms.</context></instance>
<instance id="light.44"><answer senseid="weight"/><context>Start with <head>light</head> weights and add more as your strength improves.</context></instance>
<instance id="light.45"><answer senseid="colour"/><context>Dark text on a <head>light</head> background is generally easiest to read.</context></instance>
<instance id="light.46"><answer senseid="gentle"/><context>It's only a <head>light</head> drizzle, so don't bother with the umbrella.</context></instance>
<instance id="light.47"><answer senseid="colour"/><context>In spring the tree is covered with <head>light</head> pink blossom.</context></instance>
<instance id="light.48"><answer senseid="colour"/><context>On the map, the <head>lightest</head> shades indicate areas with the fewest inhabitants.</context></instance>
<instance id="light.49"><answer senseid="gentle"/><context>He escaped with a <head>light</head> scolding from his mother.</context></instance>
<instance id="light.50"><answer senseid="colour"/><context>This foundation is two shades too <head>light</head> for my complexion.</context></instance>
<instance id="light.51"><answer senseid="gentle"/><context>She felt a <head>light</head> touch on her shoulder and turned around.</context></instance>
<instance id="light.52"><answer senseid="weight"/><context>My backpack grew <head>lighter</head> each day as we ate through our supplies.</context></instance>
<instance id="light.53"><answer senseid="colour"/><context>The leaves are glossy and dark above but <head>light</head> and silvery underneath.</context></instance>
<instance id="light.54"><answer senseid="gentle"/><context>Tomorrow will be dry, with <head>light</head> winds from the southwest.</context></instance>
<instance id="light.55"><answer senseid="weight"/><context>The suitcase was <head>light</head> enough for a child to carry.</context></instance>
<instance id="light.56"><answer senseid="colour"/><context>People with <head>light</head> skin and freckles tend to burn quickly.</context></instance>
<instance id="light.57"><answer senseid="weight"/><context>I want a <head>light</head> laptop that won't hurt my shoulder on the commute.</context></instance>
<instance id="light.58"><answer senseid="colour"/><context>Watercolourists usually lay down the <head>lightest</head> tints first and add the darks later.</context></instance>
<instance id="light.59"><answer senseid="weight"/><context>Titanium makes these spectacles so <head>light</head> that you forget you are wearing them.</context></instance>
<instance id="light.60"><answer senseid="gentle"/><context>A <head>light</head> rain was falling as we left the station.</context></instance>
<instance id="light.61"><answer senseid="weight"/><context>Aluminium frames are much <head>lighter</head> than steel ones, but they cost more.</context></instance>
<instance id="light.62"><answer senseid="colour"/><context>The suspect is described as tall, with <head>light</head> brown hair and a beard.</context></instance>
<instance id="light.63"><answer senseid="gentle"/><context>The director handles a painful subject with a <head>light</head> hand.</context></instance>
<instance id="light.64"><answer senseid="weight"/><context>These boots are sturdy yet surprisingly <head>light</head> on the feet.</context></instance>
<instance id="light.65"><answer senseid="gentle"/><context>The wind was too <head>light</head> for sailing, and we drifted for hours.</context></instance>
<instance id="light.66"><answer senseid="gentle"/><context>Players returned to <head>light</head> training two days after the final.</context></instance>
<instance id="light.67"><answer senseid="gentle"/><context>A <head>light</head> tremor rattled the cups but caused no damage.</context></instance>
<instance id="light.68"><answer senseid="gentle"/><context>The snow became <head>lighter</head> toward evening and finally stopped altogether.</context></instance>
<instance id="light.69"><answer senseid="gentle"/><context>There came a <head>light</head> knock at the door, so soft that I almost missed it.</context></instance>
<instance id="light.70"><answer senseid="colour"/><context>The kitchen has <head>light</head> oak cabinets and black granite worktops.</context></instance>
<instance id="light.71"><answer senseid="weight"/><context>Helium balloons rise because the gas is <head>lighter</head> than air.</context></instance>
<instance id="light.72"><answer senseid="weight"/><context>Balsa is a very <head>light</head> wood, often used for building model aircraft.</context></instance>
<instance id="light.73"><answer senseid="colour"/><context>The stripes alternate between deep red and <head>light</head> yellow.</context></instance>
<instance id="light.74"><answer senseid="gentle"/><context>These seedlings will survive a <head>light</head> frost but not a hard freeze.</context></instance>
<instance id="light.75"><answer senseid="colour"/><context>Wash <head>light</head> colours separately, or the dark dye will stain them.</context></instance>
<instance id="light.76"><answer senseid="colour"/><context>A <head>light</head> carpet shows every stain, so we chose navy instead.</context></instance>
<instance id="light.77"><answer senseid="gentle"/><context>After a <head>light</head> sanding, the table will be ready for varnish.</context></instance>
<instance id="light.78"><answer senseid="colour"/><context>We painted the bedroom a <head>light</head> shade of green to make it seem larger.</context></instance>
<instance id="light.79"><answer senseid="gentle"/><context>The pianist has a wonderfully <head>light</head> touch in the quieter passages.</context></instance>
<instance id="light.80"><answer senseid="colour"/><context>Do you have this jacket in a <head>lighter</head> grey?</context></instance>
</lexelt>
</corpus>
