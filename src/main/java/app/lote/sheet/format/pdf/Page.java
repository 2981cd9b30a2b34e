package app.lote.sheet.format.pdf;

import java.util.List;

/**
 * @param number from 1
 * @param rotation in degrees clockwise: how the page must be turned for its text to stand upright
 * @param lines from top to bottom
 */
record Page(int number, int rotation, List<Line> lines) {}
