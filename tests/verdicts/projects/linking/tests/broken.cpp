#error "only the target checks may be built"
