// The space knows what a word resembles, but not what it goes with: "arrived" is nothing like "delivery". So a topic
// whose name means one of these, in any language, gets that one's words too. They are model-written.
export const FAMILIES: [names: string, words: string][] = [
  ['price cost value', 'expensive cheap overpriced affordable money bargain discount'],
  ['delivery shipping', 'arrived delivered shipped late delayed courier parcel shipment'],
  ['packaging', 'box packed wrapped package'],
  ['service staff', 'staff employees waiter waitress receptionist manager rude friendly helpful polite'],
  ['support', 'hotline helpdesk warranty replied answered unhelpful'],
  ['quality durability', 'broke broken defective flimsy sturdy durable'],
  ['cleanliness hygiene', 'clean dirty filthy stains mold dust spotless'],
  ['food', 'meal dish breakfast lunch dinner dessert meat fish pizza salad delicious tasty'],
  ['drinks', 'wine beer coffee tea cocktail'],
  ['room', 'bed bathroom shower suite'],
  ['location', 'located neighborhood downtown distance nearby'],
  ['atmosphere ambience', 'decor music cozy crowded noisy'],
  ['battery', 'charge charging charger'],
  ['screen display', 'screen display resolution brightness'],
  ['camera', 'photos pictures lens selfie'],
  ['sound audio', 'speakers volume bass headphones'],
  ['size fit', 'small large tight loose'],
  ['speed performance', 'slow fast lag freezes'],
  ['billing payment', 'invoice charged refund fee bill'],
  ['usability', 'easy intuitive confusing complicated'],
];
