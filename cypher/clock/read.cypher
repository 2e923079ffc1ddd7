{{ published_clock() }}
WITH w.head AS head, floor, w.live AS live, pending
RETURN head, floor, live, {{ restrictions("head") }}, pending
