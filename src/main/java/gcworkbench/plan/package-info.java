/** Turns the text of a form or a command line into a checked set-up. */
package gcworkbench.plan;
