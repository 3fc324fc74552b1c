"""What every layer uses: labels and ids, stored arrays, text for people, deadlines and progress."""
