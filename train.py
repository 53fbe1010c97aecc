"""Train the generator or fine-tune the verifier. See `python train.py --help`."""

from fadco.cli.train import main

if __name__ == "__main__":
    main()
