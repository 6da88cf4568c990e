language-name = English

list-and = { $most } and { $last }
list-or = { $most } or { $last }

decimal-mark = { "." }
date-in-full = { $day } { $month } { $year }
name-month-1 = January
name-month-2 = February
name-month-3 = March
name-month-4 = April
name-month-5 = May
name-month-6 = June
name-month-7 = July
name-month-8 = August
name-month-9 = September
name-month-10 = October
name-month-11 = November
name-month-12 = December
