/** The rules that look for problems in a recording, one class each. */
package gcworkbench.analysis.rules;
