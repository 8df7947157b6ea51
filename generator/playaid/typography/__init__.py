"""The typeface, the table of sizes and spacings, and estimates of how much room text takes."""
