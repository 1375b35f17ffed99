"""Text in, exact values out: fields, forms, and what a calculator is."""
