// Those of $sources whose text the caller may not see.
RETURN [key IN $sources WHERE {{ withheld("key") }}]
