import sys

from residual_guard.cli import main

sys.exit(main())
