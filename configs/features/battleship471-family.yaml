# Changes a solo set for any fleet. With few ships, a wrong peek often names the right one,
# so a cheap peek proves little.
peek:
  cheapest: paid == 1 and fleet_ships >= 2
  full_price: paid == 5 and fleet_ships >= 2
  full_price_on_even_odds: paid == 5 and ship_chance > 0.4 and fleet_ships >= 2
  full_price_on_a_likely_ship: paid == 5 and ship_chance > 0.6 and fleet_ships >= 2
  full_price_on_a_lone_ship: paid == 5 and fleet_ships == 1
  full_price_with_two_ships: paid == 5 and fleet_ships == 2
  full_price_with_three_ships: paid == 5 and fleet_ships == 3
  full_price_on_a_lead_with_few_ships: paid == 5 and ship_chance > 0.2 and fleet_ships <= 3
shoot:
  a_third_with_few_ships: ship_chance > 0.33 and tenths_left > 0 and fleet_ships <= 2
  even_odds_with_few_ships: ship_chance > 0.5 and tenths_left > 0 and fleet_ships <= 2
