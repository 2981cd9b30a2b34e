/** Goes through a file before any row is saved, to find its tables and everything that the user must be asked. */
@NullMarked
package app.lote.sheet.survey;

import org.jspecify.annotations.NullMarked;
