"""The chains of one umbrella window, the tests of their mixing, and what is kept of them."""
