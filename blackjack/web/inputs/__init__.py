"""Reading what people type, in the forms that they really type it."""
