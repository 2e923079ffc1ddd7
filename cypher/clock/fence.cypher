{{ fence() }}
RETURN true
