package app.lote.sheet.format.pdf;

import java.util.List;

/**
 * @param number from 1
 * @param rotation in degrees clockwise: how the page must be turned for its text to stand upright
 * @param lines from top to bottom
 * @param pictured whether it is a picture, with no text but perhaps a heading and a footer
 */
record Page(int number, int rotation, List<Line> lines, boolean pictured) {}
