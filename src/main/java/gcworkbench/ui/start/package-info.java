/** The start page and the history. */
package gcworkbench.ui.start;
