RETURN COLLECT { UNWIND $keys AS key {{ seek("e", "ErstwhileEntity", key="key") }} RETURN [key, e.latest] }
