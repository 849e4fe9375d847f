/** Runs variants of a set-up against each other, and searches for the smallest heap. */
package gcworkbench.experiment;
