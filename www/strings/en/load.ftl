# A challenge's code under load. Each challenge has its own load-setting and load-summary.

load-title = Your code under load
load-running = Running your code…
load-starter = Starter
load-own = Your code
load-model = Model solution
load-fault = Your code could not finish, so it has no lane. { $fault }
load-fault-at = Your code stopped at line { $line }, so it has no lane. { $fault }
load-herd = The same clients, running each loop
