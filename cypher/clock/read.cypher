{{ published_clock() }}
RETURN w.head, floor, w.live, pending
