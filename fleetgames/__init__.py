"""What is true: rules, boards and referees."""
