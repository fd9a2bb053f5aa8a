growth: {}
